import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PERIODS, SCORE_STATES } from "#lib/hockey/game-state.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import type { Installation } from "./installation.ts";

const SAMPLES = 20;
const PAGE_MS = 100;
const WIDE_MS = 300;
const SEARCH_MS = 30;

/** Each split alone, all at once, and the slowest: those that leave in most of the play, with every column. */
const SPLITS = [
  "opponent={abbrev}",
  "last={last}",
  "period={period}&strength={strength}",
  "score={score}&strength={strength}",
  "maxAge={age}",
  "rookies=true",
  "opponent={abbrev}&last={last}&period={period}&score={score}&maxAge={age}&rookies=true",
  "score=within1&columns=all",
  "last=200&columns=all",
];

export interface Route {
  name: string;
  isPage: boolean;
  targetMs?: number;
  /** Each about a different player, team, game or season, where the route takes one. */
  urls: string[];
}

/** The longest careers, and games from all over the archive. */
async function subjects({ database, league }: Installation) {
  const published = `snapshot_id = (select snapshot_id from published_snapshots where league = '${league}')`;
  const rowsOf = async (query: string) => (await database.query(`${query} limit ${SAMPLES}`)).rows;
  const career = (test: string) =>
    rowsOf(`select id, name from players where ${published} and ${test} order by games desc, id`);
  const skaters = await career("position <> 'G'");
  const goalies = await career("position = 'G'");
  const games = await rowsOf(`select game_id, season, home_abbrev, date::text from scored_games
    where ${published} order by md5(game_id::text)`);
  return games.map((game, index) => ({
    period: PERIODS[index % PERIODS.length],
    score: SCORE_STATES[index % SCORE_STATES.length],
    strength: index % 3 === 0 ? "5v5" : "all",
    last: String(10 * (index + 1)),
    age: String(22 + index),
    skater: skaters[index],
    goalie: goalies[index % goalies.length].id,
    six: Array.from({ length: 6 }, (_, next) => skaters[(index + next) % SAMPLES].id).join(),
    game: game.game_id,
    team: game.home_abbrev,
    season: seasonLabel(game.season),
    date: game.date,
    dates: `from=${game.season - 1}-12-01&to=${game.date}`,
  }));
}

function pagePaths(): string[] {
  return readdirSync(join(PACKAGE_ROOT, "app"), { recursive: true, encoding: "utf8" })
    .filter((file) => basename(file) === "page.tsx")
    .map((file) => join("/", dirname(file)).replaceAll("[", "{").replaceAll("]", "}"))
    .sort();
}

/** Every page in app/ and every route in the OpenAPI file, with the heavier ways of asking for them. */
export async function listRoutes(site: Installation): Promise<Route[]> {
  const samples = await subjects(site);
  const openApi = await (await fetch(`${site.address}/api/v1/openapi.json`)).json();
  const route = (name: string, targetMs?: number): Route => ({
    name,
    targetMs,
    isPage: !name.startsWith("/api") && !name.endsWith(".png"),
    urls: samples.map(({ skater, ...sample }) => {
      const values: Record<string, string> = {
        ...sample,
        league: site.league,
        id: name.includes("/games/{id}") ? sample.game : skater.id,
        abbrev: sample.team,
        name: encodeURIComponent(skater.name.slice(1, 9)),
        study: "models",
        table: "scores",
      };
      return site.address + name.replace(/{(\w+)}/g, (_, key) => values[key]);
    }),
  });
  const seasonal =
    /^\/\{league\}\/(skaters|goalies|teams|lines|ratings|talent|calibration|standings|rankings|odds|playoffs|cool-off|awards)$/;
  return [
    ...pagePaths().map((path) => route(seasonal.test(path) ? `${path}?season={season}` : path, PAGE_MS)),
    route("/{league}/players/{goalie}", PAGE_MS),
    route("/{league}/players/{id}?strength=pp", PAGE_MS),
    route("/{league}/games?team={abbrev}&season={season}", PAGE_MS),
    route("/{league}/players/{id}/share.png"),
    route("/{league}/games/{id}/share.png"),
    route("/{league}/compare?players={six}", PAGE_MS),
    route("/{league}/skaters?season={season}&columns=all", PAGE_MS),
    route("/{league}/skaters?season=all&columns=all", WIDE_MS),
    route("/{league}/ratings?season={season}&span=3&minToi=0", PAGE_MS),
    route("/{league}/lines?season={season}&minToi=0", PAGE_MS),
    ...["skaters", "goalies", "teams"].flatMap((board) => [
      route(`/{league}/${board}?season=all`, WIDE_MS),
      route(`/{league}/${board}?{dates}`, WIDE_MS),
    ]),
    ...SPLITS.map((splits) => route(`/{league}/skaters?season=all&${splits}`, WIDE_MS)),
    ...["goalies", "teams", "players/{id}", "teams/{abbrev}"].map((page) =>
      route(`/{league}/${page}?season=all&period={period}&score={score}&last={last}`, WIDE_MS),
    ),
    route("/{league}/skaters?season={season}&score={score}&last={last}&columns=all", WIDE_MS),
    ...["players/{id}", "teams/{abbrev}", "talent"].map((page) =>
      route(`/{league}/${page}?to={date}`, WIDE_MS),
    ),
    route("/api/search?league={league}&everyLeague=true&q={name}", SEARCH_MS),
    route("/api/health", PAGE_MS),
    route("/api/v1/{league}/skaters?season=all&columns=all", WIDE_MS),
    ...Object.keys(openApi.paths).map((path) =>
      route(`/api/v1${path}${/\/(events|stints)$/.test(path) ? "?game={game}" : ""}`, PAGE_MS),
    ),
  ];
}
