// Which reply a saved file is, and whose: the leagues on HockeyTech share its shapes and its game ids.
import { basename, dirname, sep } from "node:path";
import { words } from "#lib/hockey/peers/text.ts";
import type { FileIdentity } from "../adapter.ts";
import { FeedError, validate } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { peek } from "../fields.ts";
import { parseHockeyTechRoster } from "./roster.ts";
import { scheduleRows } from "./schedule.ts";
import { CLIENTS, type Client, headerSchema, playByPlaySchema, refuseErrorReply } from "./schema.ts";
import { CALENDAR, parseHockeyTechSeasons } from "./seasons.ts";
import { shiftsSchema } from "./shifts.ts";

/** A reply gives its client code in its parameters, or in the addresses of its reports and photographs. */
const CLIENT_CODE = /(?:client_code(?:"\s*:\s*"|=)|assets\.leaguestat\.com\\?\/)([\w-]{1,30})/;
/** A file's name and three folders, which reaches the league in `fetched/{league}/sync/{season}/{name}`. */
const NAMES_READ = 4;
/** A reply has one stage of a season, but saved rows may have been joined. */
const MOST_STAGES_NAMED = 12;

/** The league that the nearest part of a path names, or else the only one on this feed. */
function leagueInPath(path: string): Client {
  const named = path
    .split(sep)
    .slice(-NAMES_READ)
    .map((name) => CLIENTS.filter(({ id }) => words(name).includes(id)));
  const leagues = named.findLast((found) => found.length > 0) ?? CLIENTS;
  if (leagues.length === 1) return leagues[0];
  const either = (each: (league: Client) => string) => leagues.map(each).join(" or ");
  throw new FeedError(
    `could be ${either(({ name }) => `the ${name}'s`)}: put it in a folder named ${either(({ id }) => id)}`,
  );
}

function leagueOf({ text, path }: FeedFile): Client {
  const code = CLIENT_CODE.exec(text)?.[1].toLowerCase();
  const league = code ? CLIENTS.find(({ feed }) => feed.clientCode === code) : leagueInPath(path);
  if (!league) throw new FeedError(`a reply of HockeyTech's league "${code}", which Slotline does not have`);
  return league;
}

/** `game_id=42`, `42.pbp.json`, or a name with just one number, such as `pbp_42.json`. */
const ID_IN_NAME = [/game[_-]?(?:id)?[=_-]?(\d{1,8})(?!\d)/i, /^(\d{1,8})\./, /^\D*(\d{1,8})\D*$/];

/** A play-by-play does not say which game it is, so its file or folder must. */
function gameIdInPath(path: string): number {
  const matches = [
    ...ID_IN_NAME.map((form) => form.exec(basename(path))),
    /^(\d{1,8})$/.exec(basename(dirname(path))),
  ];
  const digits = matches.find((match) => match !== null)?.[1];
  if (!digits)
    throw new FeedError("a HockeyTech play-by-play needs its game's id in its name, as in 42.pbp.json");
  return Number(digits);
}

/** Null for another feed's file. Throws `FeedError` for a bad one of this feed's. */
export function identifyHockeyTechFile(file: FeedFile): FileIdentity | null {
  const { json, path } = file;
  const gamePart = (gameId: number, part: string) =>
    ({ kind: "game", league: leagueOf(file).id, gameId, part }) as const;
  const leagueFile = (name: string) =>
    ({ kind: "league", league: leagueOf(file).id, season: null, name }) as const;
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
  if (has("SiteKit", "Schedule", 0) || has(0, "GameDateISO8601")) {
    const stages = new Set(scheduleRows(json).map(({ season_id }) => season_id));
    return leagueFile(`schedule-${[...stages].slice(0, MOST_STAGES_NAMED).join("-")}.json`);
  }
  const isUnplayed = Array.isArray(json) && json.length === 0;
  return isUnplayed || has("SiteKit") ? { kind: "unused" } : null;
}
