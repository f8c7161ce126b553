import { upperFirst } from "#lib/format/format.ts";
import { type Game, type GameEvent, otherSide, playerEdge, SIDES, type Side } from "#lib/hockey/game.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { teamStintsOf } from "./team-stints.ts";

export interface NamedPlayer {
  id: number;
  name: string;
  lastName: string;
}

interface Entry extends Pick<GameEvent, "id" | "period" | "second"> {
  side: Side;
  /** Null for a bench penalty, or where the feed names nobody. */
  player: NamedPlayer | null;
}

export interface Goal extends Entry {
  assists: NamedPlayer[];
  strength: string;
  /** After the goal. */
  score: Record<Side, number>;
}

export interface Penalty extends Entry {
  drawnBy: NamedPlayer | null;
  minutes: number;
  reason: string | null;
}

export interface PowerPlaySpan {
  side: Side;
  start: number;
  end: number;
}

/** What the league's own summary of a game lists. */
export interface KeyEvents {
  goals: Goal[];
  penalties: Penalty[];
  powerPlays: PowerPlaySpan[];
}

function strengthOfGoal(goal: GameEvent, side: Side): string {
  if (goal.penaltyShot) return "Penalty shot";
  const edge = playerEdge(goal, side);
  const other = otherSide(side);
  const words = [
    edge > 0 && "power play",
    edge < 0 && "short-handed",
    !goal[`${side}GoalieIn`] && "extra attacker",
    !goal[`${other}GoalieIn`] && "empty net",
  ].filter(Boolean);
  return upperFirst(words.join(", ") || `${goal[`${side}Skaters`]} on ${goal[`${other}Skaters`]}`);
}

function powerPlaySpans(game: Game): PowerPlaySpan[] {
  const powerPlays: PowerPlaySpan[] = [];
  for (const stint of teamStintsOf(game)) {
    const side = SIDES.find((each) => situationOf(stint, each) === "pp");
    const last = powerPlays.at(-1);
    if (last && last.side === side && last.end === stint.start) last.end = stint.end;
    else if (side) powerPlays.push({ side, start: stint.start, end: stint.end });
  }
  return powerPlays;
}

export function keyEventsOf(game: Game): KeyEvents {
  const roster = new Map(
    game.roster.map(({ playerId: id, firstName, lastName }) => [
      id,
      { id, name: `${firstName} ${lastName}`, lastName },
    ]),
  );
  const named = (id: number | null) => roster.get(id ?? -1) ?? null;
  const events: KeyEvents = { goals: [], penalties: [], powerPlays: powerPlaySpans(game) };
  const score = { home: 0, away: 0 };
  for (const event of game.events) {
    const { id, type, period, second, side } = event;
    if (!side) continue;
    const entry = { id, period, second, side, player: named(event.playerId) };
    if (type === "goal") {
      score[side]++;
      const assists = event.assistIds.flatMap((playerId) => named(playerId) ?? []);
      events.goals.push({ ...entry, assists, strength: strengthOfGoal(event, side), score: { ...score } });
    } else if (type === "penalty") {
      const { penaltyMinutes: minutes, reason } = event;
      events.penalties.push({ ...entry, drawnBy: named(event.opponentId), minutes, reason });
    }
  }
  return events;
}
