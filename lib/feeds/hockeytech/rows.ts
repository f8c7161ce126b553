import {
  type EventType,
  type Game,
  type GameEvent,
  periodStart,
  type ShotType,
  SIDES,
  type Side,
} from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { FeedError } from "../errors.ts";
import { blankEvent, COMMONEST_SHOT_TYPE, knownPlayer, place } from "../events.ts";
import { clockSeconds } from "../fields.ts";
import type { Row } from "./schema.ts";
import type { Summary } from "./summary.ts";

const EVENT_TYPES = {
  shot: "shot",
  penaltyshot: "shot",
  blocked_shot: "block",
  goal: "goal",
  faceoff: "faceoff",
  hit: "hit",
  penalty: "penalty",
  goalie_change: "other",
  unknown: "other",
} as const satisfies Record<string, EventType>;

/** `Default` is on saves and goals alike, so it can be a type of its own: `other`. */
const SHOT_TYPES = new Map<string, ShotType>([
  ["Wrist", "wrist"],
  ["Snap", "snap"],
  ["Slap", "slap"],
  ["Backhand", "backhand"],
  ["Tip", "tip"],
]);

/** A row as an event, before goals are merged with their shots and goalie changes are taken out. */
export interface ReadRow {
  row: Exclude<Row, { event: "shootout" }>;
  event: GameEvent;
}

type Person = { id?: number | null } | null | undefined;

/** From the feed's 600 by 300 canvas, to a tenth of a foot. */
function toFeet(x: number, y: number): [number, number] {
  return [Math.round((x / 3 - 100) * 10) / 10, Math.round((42.5 - (85 * y) / 300) * 10) / 10];
}

function readDetails({ row, event }: ReadRow, summary: Summary, repairs: Game["repairs"]): void {
  const sideOf = (teamId: number): Side => {
    const side = SIDES.find((candidate) => summary[candidate].id === teamId);
    if (!side) throw new FeedError(`team ${teamId} is not in the summary of game ${summary.id}`);
    return side;
  };
  const known = (person: Person) => knownPlayer(person?.id, { roster: summary.roster, repairs });
  const involve = (side: Side, player: Person, opponent?: Person) =>
    Object.assign(event, { side, playerId: known(player), opponentId: known(opponent) });

  const { event: kind, details } = row;
  switch (kind) {
    case "shot":
      involve(sideOf(details.shooterTeamId), details.shooter);
      event.goalieId = known(details.goalie);
      event.shotType = details.shotType ? (SHOT_TYPES.get(details.shotType) ?? "other") : COMMONEST_SHOT_TYPE;
      break;
    case "penaltyshot":
      involve(sideOf(details.shooter_team.id), details.shooter);
      event.goalieId = known(details.goalie);
      event.shotType = COMMONEST_SHOT_TYPE;
      event.penaltyShot = true;
      break;
    case "goal":
      involve(sideOf(details.team.id), details.scoredBy);
      event.assistIds = (details.assists ?? []).flatMap((assist) => known(assist) ?? []);
      event.shotType = COMMONEST_SHOT_TYPE;
      event.penaltyShot = details.properties.isPenaltyShot;
      break;
    case "blocked_shot":
      involve(sideOf(details.shooterTeamId), details.shooter, details.blocker);
      break;
    case "faceoff":
      if (details.homeWin) involve("home", details.homePlayer, details.visitingPlayer);
      else involve("away", details.visitingPlayer, details.homePlayer);
      break;
    case "hit":
      involve(sideOf(details.teamId), details.player, details.onPlayer);
      break;
    case "penalty":
      involve(sideOf(details.againstTeam.id), details.takenBy);
      event.penaltyMinutes = details.minutes;
      event.reason = details.description?.toLowerCase().replace(/[^a-z\d]+/g, "-") || null;
      break;
    case "goalie_change":
      involve(sideOf(details.team_id), details.goalieComingIn);
      break;
    case "unknown":
      countRepair(repairs, "unknown_event");
  }
}

/** Reads each row on its own, in the feed's order and direction. The feed has no ids: a row's is its number. */
export function readRows(rows: readonly Row[], summary: Summary, repairs: Game["repairs"]): ReadRow[] {
  const read: ReadRow[] = [];
  rows.forEach((row, index) => {
    if (row.event === "shootout" || !row.details) return;
    const { details } = row;
    const period = details.period.id;
    const clock = clockSeconds(details.time);
    if (Number.isNaN(clock)) throw new FeedError(`row ${index + 1} has an impossible time`);
    const event = blankEvent(index + 1, EVENT_TYPES[row.event], period, periodStart(period) + clock);
    if ("xLocation" in details && details.xLocation != null && details.yLocation != null) {
      place(event, ...toFeet(details.xLocation, details.yLocation), repairs);
    }
    readDetails({ row, event }, summary, repairs);
    read.push({ row, event });
  });
  return read;
}
