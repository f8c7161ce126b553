import {
  type EventType,
  type Game,
  type GameEvent,
  isAttempt,
  isUnblockedAttempt,
  periodStart,
  type RosterSpot,
  type ShotType,
  SIDES,
  type Side,
} from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";
import type { Direction, Unturned } from "../direction.ts";
import { blankEvent, COMMONEST_SHOT_TYPE, knownPlayer, place } from "../events.ts";
import { clockSeconds } from "../fields.ts";
import type { Play } from "./schema.ts";

const PLAY_TYPES = [
  ["faceoff", "faceoff"],
  ["hit", "hit"],
  ["giveaway", "giveaway"],
  ["takeaway", "takeaway"],
  ["blocked-shot", "block"],
  ["missed-shot", "miss"],
  ["shot-on-goal", "shot"],
  ["goal", "goal"],
  ["penalty", "penalty"],
  ["delayed-penalty", "delayed_penalty"],
  ["stoppage", "stoppage"],
  ["period-start", "period_start"],
  ["period-end", "period_end"],
  ["failed-shot-attempt", "other"],
  ["game-end", null],
  ["shootout-complete", null],
] as const;
export type PlayType = (typeof PLAY_TYPES)[number][0];
/** Null for a play that is no event. */
const EVENT_TYPES = new Map<string, EventType | null>(PLAY_TYPES);

/** From this season the zone of a hit or a turnover is often the other team's, so the stated side is better. */
const FIRST_MIRRORED_ZONE_SEASON = 2024;
const MIRRORED_ZONE_TYPES: ReadonlySet<EventType> = new Set(["hit", "giveaway", "takeaway"]);

const SHOT_TYPES = new Map<string, ShotType>([
  ["wrist", "wrist"],
  ["snap", "snap"],
  ["slap", "slap"],
  ["backhand", "backhand"],
  ["tip-in", "tip"],
  ["deflected", "deflection"],
  ["wrap-around", "wraparound"],
  ["poke", "poke"],
  ["bat", "bat"],
]);

/** An event as read, with the fields that later repairs need. */
export interface ReadPlay extends Unturned {
  situationCode: string;
  awardsPenaltyShot: boolean;
}

type Header = Pick<Game, "home" | "away" | "season" | "roster" | "repairs">;
type Details = NonNullable<Play["details"]>;
type Lineup = Map<number, RosterSpot>;

function readPeople(event: GameEvent, details: Details, game: Header, lineup: Lineup): void {
  const known = (playerId: number | null | undefined) => knownPlayer(playerId, game);
  event.side = SIDES.find((side) => game[side].id === details.eventOwnerTeamId) ?? null;
  event.playerId = known(
    details.scoringPlayerId ??
      details.shootingPlayerId ??
      details.winningPlayerId ??
      details.hittingPlayerId ??
      details.committedByPlayerId ??
      details.playerId,
  );
  event.opponentId = known(
    details.blockingPlayerId ?? details.losingPlayerId ?? details.hitteePlayerId ?? details.drawnByPlayerId,
  );
  if (isUnblockedAttempt(event)) event.goalieId = details.goalieInNetId || null;
  if (event.type === "goal") {
    event.assistIds = [details.assist1PlayerId, details.assist2PlayerId].flatMap((id) => known(id) ?? []);
  }
  const shooterSide = isAttempt(event) ? lineup.get(event.playerId ?? 0)?.side : undefined;
  if (shooterSide && shooterSide !== event.side) {
    event.side = shooterSide;
    countRepair(game.repairs, "event_owner");
  }
}

/** A block's zone is the blocker's, who may be the shooter's teammate. */
function zoneSide(event: GameEvent, lineup: Lineup): Side | null | undefined {
  return event.type === "block" ? lineup.get(event.opponentId ?? 0)?.side : event.side;
}

function zoneDirection(event: GameEvent, zone: Details["zoneCode"], lineup: Lineup): Direction {
  const side = zoneSide(event, lineup);
  if (!side || event.x === null || Math.abs(event.x) < RINK.blueLine) return 0;
  return Math.sign(event.x) * attackSign(side) * (zone === "O" ? 1 : zone === "D" ? -1 : 0);
}

function readDetails(event: GameEvent, details: Details, repairs: Game["repairs"]): void {
  if (details.xCoord != null && details.yCoord != null) place(event, details.xCoord, details.yCoord, repairs);
  if (isUnblockedAttempt(event)) {
    event.shotType = details.shotType ? (SHOT_TYPES.get(details.shotType) ?? "other") : COMMONEST_SHOT_TYPE;
    if (!details.shotType) countRepair(repairs, "shot_type");
  } else if (event.type === "penalty") {
    event.penaltyMinutes = details.duration ?? 0;
    event.reason = details.descKey ?? null;
  } else if (event.type === "stoppage") event.reason = details.reason ?? null;
}

/** Reads each play on its own, in the feed's order and coordinates. */
export function readPlays(plays: readonly Play[], game: Header): ReadPlay[] {
  const lineup: Lineup = new Map(game.roster.map((spot) => [spot.playerId, spot]));
  const seen = new Set<number>();
  const rows: ReadPlay[] = [];
  for (const play of plays.toSorted((a, b) => (a.sortOrder ?? 0) - (b.sortOrder ?? 0))) {
    const type = EVENT_TYPES.get(play.typeDescKey);
    if (type === null) continue;
    if (seen.has(play.eventId)) {
      countRepair(game.repairs, "duplicate_event");
      continue;
    }
    seen.add(play.eventId);

    const period = play.periodDescriptor.number;
    let second = periodStart(period) + clockSeconds(play.timeInPeriod);
    if (Number.isNaN(second)) {
      const previous = rows.at(-1)?.event;
      second = previous?.period === period ? previous.second : periodStart(period);
      countRepair(game.repairs, "bad_clock");
    }
    if (!type) countRepair(game.repairs, "unknown_event");
    const event = blankEvent(play.eventId, type ?? "other", period, second);
    const details = play.details ?? {};
    readPeople(event, details, game, lineup);
    readDetails(event, details, game.repairs);

    const defends = play.homeTeamDefendingSide;
    const statedDirection = defends === "left" ? 1 : defends === "right" ? -1 : 0;
    const mayBeMirrored = game.season >= FIRST_MIRRORED_ZONE_SEASON && MIRRORED_ZONE_TYPES.has(event.type);
    rows.push({
      event,
      statedDirection,
      zoneDirection: mayBeMirrored && statedDirection ? 0 : zoneDirection(event, details.zoneCode, lineup),
      situationCode: String(play.situationCode ?? "").padStart(4, "0"),
      awardsPenaltyShot: type === "penalty" && details.typeCode === "PS",
    });
  }
  return rows;
}
