import { type EventType, type GameEvent, isAttempt, type Manpower, type Side } from "#lib/hockey/game.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";

/** An event at its place after the rink map. NaN where the feed gave none. */
export interface Placed {
  event: GameEvent;
  x: number;
  y: number;
}

/** Whistles and penalties are left out: a goal brings its own, and the feed may list them first. */
const ON_ICE: ReadonlySet<EventType> = new Set([
  "faceoff",
  "hit",
  "giveaway",
  "takeaway",
  "block",
  "miss",
  "shot",
  "goal",
]);

/** All that a shot may know of its game: what had happened before it. */
export class PlaySoFar {
  readonly goals: Record<Side, number> = { home: 0, away: 0 };
  /** On-ice events of this period from the last faceoff on, oldest first. */
  events: Placed[] = [];
  attempts: Record<Side, Placed[]> = { home: [], away: [] };
  /** When each side's present run of events in its attacking zone began. */
  zoneSince: Record<Side, number> = { home: Number.NaN, away: Number.NaN };
  afterIcing = false;
  /** The numbers on the ice at the last on-ice event, since when, and the home side's edge before that. */
  strength: { manpower: Manpower; since: number; formerHomeEdge: number } | null = null;
  private period = 0;
  private icingCalled = false;

  enterPeriod(period: number): void {
    if (period === this.period) return;
    this.period = period;
    this.restart();
  }

  add(placed: Placed): void {
    const { event } = placed;
    if (event.type === "goal" && event.side) this.goals[event.side]++;
    if (event.type === "stoppage" && event.reason === "icing") this.icingCalled = true;
    if (!ON_ICE.has(event.type) || event.penaltyShot) return;

    if (event.type === "faceoff") this.restart();
    this.events.push(placed);
    if (event.side && isAttempt(event)) this.attempts[event.side].push(placed);
    this.followZone("home", placed);
    this.followZone("away", placed);
    this.strength = this.strengthAt(event, event.second);
  }

  /** The stretch of play that `manpower` continues, or opens at `second`. */
  strengthAt(manpower: Manpower, second: number): NonNullable<PlaySoFar["strength"]> {
    if (!this.strength) return { manpower, since: second, formerHomeEdge: 0 };
    const { homeSkaters, awaySkaters } = this.strength.manpower;
    if (homeSkaters === manpower.homeSkaters && awaySkaters === manpower.awaySkaters) return this.strength;
    return { manpower, since: second, formerHomeEdge: homeSkaters - awaySkaters };
  }

  private restart(): void {
    this.events = [];
    this.attempts = { home: [], away: [] };
    this.zoneSince = { home: Number.NaN, away: Number.NaN };
    this.afterIcing = this.icingCalled;
    this.icingCalled = false;
  }

  private followZone(side: Side, { event, x }: Placed): void {
    if (x * attackSign(side) < RINK.blueLine) this.zoneSince[side] = Number.NaN;
    else if (Number.isNaN(this.zoneSince[side]) && !Number.isNaN(x)) this.zoneSince[side] = event.second;
  }
}
