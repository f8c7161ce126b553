import { type Game, type GameEvent, PERIOD_SECONDS, periodStart } from "#lib/hockey/game.ts";
import { setManpowerFromPenalties } from "#lib/hockey/penalty-box.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { attemptDirection, turnEvents, type Unturned } from "../direction.ts";
import { validate } from "../errors.ts";
import { blankEvent, gameLength } from "../events.ts";
import { mergeGoals, onIceForGoals } from "./goals.ts";
import { setNets } from "./nets.ts";
import { type ReadRow, readRows } from "./rows.ts";
import { playByPlaySchema } from "./schema.ts";
import type { Summary } from "./summary.ts";

/** The feed means the home team to attack the left end all game. */
const STATED_DIRECTION = -1;

/** The order of events within one second: play, the whistle, goalie changes, then the faceoff. */
function rankInSecond({ row, event }: ReadRow): number {
  if (event.type === "period_start") return 0;
  if (event.type === "period_end") return 8;
  if (event.type === "faceoff") return 7;
  if (row.event === "goalie_change") return row.details.goalieComingIn ? 6 : 5;
  // Only the opening faceoff can start a period's play.
  if (event.second === periodStart(event.period) && event.type !== "penalty") return 7.5;
  if (event.type === "penalty") return 3;
  if (event.penaltyShot) return 4;
  // The feed lists a hit after a save of the same second but before a goal, which would give the result away.
  if (event.type === "hit" || event.type === "block") return 0.5;
  return event.type === "goal" ? 2 : 1;
}

function byClock(a: ReadRow, b: ReadRow): number {
  return (
    a.event.period - b.event.period || a.event.second - b.event.second || rankInSecond(a) - rankInSecond(b)
  );
}

/** Start and end events for each period, which the feed leaves out. */
function periodMarks(seconds: number, firstId: number): ReadRow[] {
  const row = { event: "unknown", details: null } as const;
  return Array.from({ length: Math.ceil(seconds / PERIOD_SECONDS) }, (_, index) => index + 1).flatMap(
    (period) => {
      const id = firstId + 2 * period;
      return [
        { row, event: blankEvent(id, "period_start", period, periodStart(period)) },
        { row, event: blankEvent(id + 1, "period_end", period, Math.min(seconds, periodStart(period + 1))) },
      ];
    },
  );
}

/** The foul that earns a penalty shot is listed as a minor, but nobody serves it. */
function waivePenaltyShotFouls(rows: readonly ReadRow[]): void {
  for (const { event: shot } of rows.filter(({ event }) => event.penaltyShot)) {
    const foul = rows.find(
      ({ row, event }) =>
        row.event === "penalty" &&
        !row.details.isPowerPlay &&
        event.second === shot.second &&
        event.side !== shot.side,
    );
    if (foul) foul.event.penaltyMinutes = 0;
  }
}

/** With no zones in the feed, an attempt from an end zone at a goalie is taken to be from the attacking one. */
function unturned(event: GameEvent): Unturned {
  const atGoalie = event.side === "home" ? event.awayGoalieIn : event.homeGoalieIn;
  const fromEndZone = Math.abs(event.x ?? 0) > RINK.blueLine;
  return {
    event,
    statedDirection: STATED_DIRECTION,
    zoneDirection: atGoalie && fromEndZone ? attemptDirection(event) : 0,
  };
}

/** Reads a play-by-play reply, given its game's summary. Throws `FeedError` for a bad file. */
export function parseHockeyTechGame(playByPlayJson: unknown, summary: Summary): Game {
  const { hasShootout, ...header } = summary;
  const feed = validate(playByPlaySchema, playByPlayJson, "play-by-play");
  const repairs: Game["repairs"] = {};
  const read = mergeGoals(readRows(feed, summary, repairs), repairs);

  const length = gameLength(Math.max(0, ...read.map(({ event }) => event.second)), hasShootout);
  const rows = [...read, ...periodMarks(length.seconds, feed.length)].sort(byClock);
  waivePenaltyShotFouls(rows);
  setManpowerFromPenalties(
    rows.map(({ event }) => event),
    summary,
  );
  setNets(rows, { roster: summary.roster, repairs });
  const events = rows.flatMap(({ row, event }) => (row.event === "goalie_change" ? [] : event));
  turnEvents(events.map(unturned), repairs);
  return {
    ...header,
    ...length,
    events,
    shiftSource: "none",
    shifts: [],
    onIceForGoals: onIceForGoals(rows),
    repairs,
  };
}
