import { basename, dirname } from "node:path";
import type { Adapter, FileIdentity } from "../adapter.ts";
import { FeedError, validate } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { peek } from "../fields.ts";
import { expectWhole } from "../whole-game.ts";
import { pwhlFetchPlan } from "./fetch-plan.ts";
import { parseHockeyTechGame } from "./game.ts";
import { parseHockeyTechRoster } from "./roster.ts";
import { headerSchema, playByPlaySchema, refuseErrorReply } from "./schema.ts";
import { CALENDAR, parseHockeyTechSeasons } from "./seasons.ts";
import { parseHockeyTechShifts, shiftsSchema } from "./shifts.ts";
import { parseHockeyTechSummary } from "./summary.ts";

/** `game_id=42`, `42.pbp.json`, or a name with just one number, such as `pbp_42.json`. */
const ID_IN_NAME = [/game[_-]?(?:id)?[=_-]?(\d{1,8})(?!\d)/i, /^(\d{1,8})\./, /^\D*(\d{1,8})\D*$/];

/** A play-by-play does not say which game it is. */
function gameIdInPath(path: string): number {
  const matches = [
    ...ID_IN_NAME.map((form) => form.exec(basename(path))),
    /^(\d{1,8})$/.exec(basename(dirname(path))),
  ];
  const digits = matches.find((match) => match !== null)?.[1];
  if (!digits) throw new FeedError("a PWHL play-by-play needs its game's id in its name, as in 42.pbp.json");
  return Number(digits);
}

const gamePart = (gameId: number, part: string): FileIdentity => ({
  kind: "game",
  feed: "pwhl",
  gameId,
  part,
});
const leagueFile = (name: string): FileIdentity => ({ kind: "league", league: "pwhl", season: null, name });

function identify({ json, path }: FeedFile): FileIdentity | null {
  const has = (...fields: (string | number)[]) => peek(json, ...fields) !== undefined;
  if (has(0, "event")) {
    validate(playByPlaySchema, json, "play-by-play");
    return gamePart(gameIdInPath(path), "pbp.json");
  }
  if (has("details") && has("visitingTeam")) {
    return gamePart(validate(headerSchema, json, "game summary").details.id, "summary.json");
  }
  refuseErrorReply(json);

  if (has("SiteKit", "Gameshifts")) {
    return gamePart(validate(shiftsSchema, json, "shift chart").SiteKit.Parameters.game_id, "shifts.json");
  }
  if (has("SiteKit", "Seasons")) {
    parseHockeyTechSeasons(json);
    return leagueFile(CALENDAR);
  }
  if (has("SiteKit", "Roster")) {
    const { seasonId, teamId, bios } = parseHockeyTechRoster(json);
    if (bios.length > 0) return leagueFile(`roster-${seasonId}-${teamId}.json`);
  }
  const isUnplayed = Array.isArray(json) && json.length === 0;
  return isUnplayed || has("SiteKit") || has(0, "GameDateISO8601") ? { kind: "unused" } : null;
}

export const pwhlAdapter: Adapter = {
  identify,
  calendar: CALENDAR,
  gameParts: ["summary.json", "pbp.json"],
  readGame(read, calendar) {
    const summary = read("summary.json", (file) =>
      parseHockeyTechSummary(file.json, calendar ? parseHockeyTechSeasons(calendar.json) : undefined),
    );
    return read("pbp.json", (file) => expectWhole(parseHockeyTechGame(file.json, summary)));
  },
  shiftFormats: [{ parts: ["shifts.json"], read: ([file], game) => parseHockeyTechShifts(file.json, game) }],
  readBios: (file) => parseHockeyTechRoster(file.json).bios,
  fetchPlan: pwhlFetchPlan,
};
