import { Command } from "commander";
import { isOnHockeyTech, LEAGUE_IDS } from "#lib/hockey/league.ts";
import { REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { refuseOptionsKeptByNpm } from "./launcher/npm-options.ts";
import { exitWithError } from "./runtime/exit.ts";
import { manifest } from "./runtime/package.ts";
import { requireSingleValues } from "./runtime/single-values.ts";

/** Loads a command's file only when it is the one asked for, which keeps start-up quick. */
function lazy<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<void> }>) {
  return async (...args: Args) => (await load()).run(...args);
}

const oneOf = (ids: readonly string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ids);
const ANY_LEAGUE = oneOf(LEAGUE_IDS);
const KEY_SETTINGS = REAL_LEAGUES.filter(isOnHockeyTech).map(
  ({ name, feed }) =>
    `${feed.keySetting.padEnd(17)}  lets sync and --live fetch the ${name} (see docs/live.md)`,
);

const LIVE_FLAG = ["--live", "fetch new games from the leagues' feeds, now and every night"] as const;
const SEASONS_FLAG = [
  "--seasons <seasons>",
  "fetch these besides the current season: 2023-24, 2018-19..2023-24 or all",
] as const;

const program = new Command("slotline")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run "slotline --help" for the commands.')
  .hook("preSubcommand", (_, command) => refuseOptionsKeptByNpm(command))
  .addHelpText(
    "after",
    `
Settings (environment variables):
  SLOTLINE_HOME      where all state is kept (default: .slotline in the working folder)
  DATABASE_URL       use this Postgres in place of the private one
  HOST, PORT         where the site listens (default: 127.0.0.1, 3000)
  ${KEY_SETTINGS.join("\n  ")}`,
  );

program
  .command("start")
  .description("run the site and the worker; with no data, publish the demo league")
  .option(
    "--archive <path>",
    "import saved feed files from this folder (may be repeated)",
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .option(...LIVE_FLAG)
  .option(...SEASONS_FLAG)
  .action(lazy(() => import("./commands/start.ts")));

program
  .command("sync")
  .description("fetch new games from the leagues' feeds, and run the pipeline to its end")
  .option("--league <id>", `${oneOf(REAL_LEAGUES.map(({ id }) => id))} (default: every one)`)
  .option(...SEASONS_FLAG)
  .action(lazy(() => import("./commands/sync.ts")));

program
  .command("import")
  .description("import games and peers' files, and run the pipeline to its end")
  .argument("<path...>", "files or folders")
  .option("--season <season>", "for peers' files that do not state it, such as 2023-24")
  .option("--strength <strength>", "likewise: all, 5v5, ev, pp, pk or en")
  .option("--source <name>", "likewise: the site to credit")
  .option("--league <id>", `likewise: ${ANY_LEAGUE}`)
  .action(lazy(() => import("./commands/import.ts")));

program
  .command("export")
  .description("write a table to standard output")
  .argument(
    "<table>",
    "skaters, goalies, teams, shots, events, stints, skater-games, goalie-games, team-games, standings, forecasts, odds, projections, or features (the training matrix)",
  )
  .option("--format <format>", "csv or parquet", "csv")
  .option("--league <id>", ANY_LEAGUE, "nhl")
  .option("--season <season>", "such as 2023-24, or all (default: the latest)")
  .option("--through <season>", "the last season of a range")
  .option("--from <date>", "the first day, as YYYY-MM-DD")
  .option("--to <date>", "the last day")
  .option(
    "--type <type>",
    "regular, playoffs or all (default: regular; for shots, events, stints and forecasts, all)",
  )
  .option("--strength <strength>", "all, 5v5, ev, pp, pk or en (default: all)")
  .option("--team <abbrev>", "one franchise")
  .option("--venue <venue>", "home or away")
  .option("--opponent <abbrev>", "against one franchise")
  .option("--period <period>", "tables, game logs and shots: 1, 2, 3 or ot")
  .option("--score <state>", "tables, game logs and shots: tied, leading, trailing or within1")
  .option("--last <games>", "tables and game logs: each player's or team's last games")
  .option("--min-age <years>", "players: the youngest age on 1 October")
  .option("--max-age <years>", "players: the oldest")
  .option("--rookies", "players: rookie seasons only")
  .option("--position <position>", "skaters: F, D, C, L or R")
  .option("--min-toi <minutes>", "tables: the least ice time")
  .option("--rate <rate>", "tables and game logs: totals or per60")
  .option("--variant <variant>", "tables, game logs and stints: the variant of the xG columns that name none")
  .option("--flurry", "tables and game logs: adjust xG for flurries")
  .option("--score-venue", "tables and game logs: adjust attempts and xG for score and venue")
  .option("--split", "tables: a row for each of a player's teams")
  .option("--sort <metric>", "tables: a metric's id, or name")
  .option("--order <order>", "tables: asc or desc")
  .option("--horizon <horizon>", "projections: season, or rest for the games left (default: season)")
  .option("--game <id>", "shots, events and stints: one game")
  .option("--shooter <id>", "shots: one shooter")
  .option("--goalie <id>", "shots: one goalie")
  .action(lazy(() => import("./commands/export.ts")));

program
  .command("refit")
  .description("tune a new release, build it beside the published one, then publish it")
  .option("--league <id>", `${ANY_LEAGUE} (default: the first of these that is published)`)
  .action(lazy(() => import("./commands/refit.ts")));

program
  .command("rollback")
  .description("publish the release before the current one")
  .option("--league <id>", `${ANY_LEAGUE} (default: the first of these that is published)`)
  .action(lazy(() => import("./commands/rollback.ts")));

program
  .command("remove")
  .description("take a league off the site; without --yes, only say what would go")
  .requiredOption("--league <id>", ANY_LEAGUE)
  .option("--yes", "delete its rows from the database, and move its files to removed/ in the home")
  .option("--discard-unarchived", "also when the archive lacks some of its games")
  .action(lazy(() => import("./commands/remove.ts")));

program
  .command("tune")
  .description("search for better model settings and print the release; nothing is published")
  .option("--league <id>", ANY_LEAGUE, "nhl")
  .option("--before <season>", "tune on the seasons before this one (default: the latest)")
  .action(lazy(() => import("./commands/tune.ts")));

program
  .command("starter")
  .description("fit a starter model on the published games, to ship with a release")
  .option("--league <id>", ANY_LEAGUE, "nhl")
  .action(lazy(() => import("./commands/starter.ts")));

program
  .command("status")
  .description("show how far the data goes, the last and next run, and any failures")
  .option("--json", "print JSON")
  .action(lazy(() => import("./commands/status.ts")));

program
  .command("web")
  .description("run the site alone")
  .action(lazy(() => import("./commands/web.ts")));

program
  .command("worker")
  .description("run the worker alone")
  .option(...LIVE_FLAG)
  .option(...SEASONS_FLAG)
  .action(lazy(() => import("./commands/worker.ts")));

program
  .command("build")
  .description("build the site now, so that the next start does not have to")
  .action(lazy(() => import("./commands/build.ts")));

for (const command of program.commands) {
  command.showHelpAfterError(`Run "slotline help ${command.name()}" for its options.`);
  requireSingleValues(command);
}

// A reader that has seen enough, as in `slotline export … | head`, is not a failure.
process.stdout.on("error", (error) => (error.code === "EPIPE" ? process.exit() : exitWithError(error)));
process.stderr.on("error", () => {});

await program.parseAsync().catch(exitWithError);
