// Times each command, page and API route through a real installation. See docs/benchmarks.md.
import { join } from "node:path";
import { Argument, Command } from "commander";
import { BENCHMARK } from "#lib/sim/options.ts";
import { hasRealData, REAL_DATA } from "#tests/support/real-data-path.ts";
import { type ArchiveOptions, type Delivery, NIGHT_GAMES, simulateArchive } from "./site/archives.ts";
import { withCheckout } from "./site/checkout.ts";
import { measureCrowd } from "./site/crowd.ts";
import { type Installation, install } from "./site/installation.ts";
import { countErrorsUnderLoad } from "./site/load.ts";
import { type Report, startReport } from "./site/report.ts";
import { measureLayoutShift, timeRoutes } from "./site/requests.ts";
import { listRoutes } from "./site/routes.ts";

const ARCHIVES = ["real", "small", "large"];
const TENTH = { ...BENCHMARK, firstSeason: 2022, seasons: 2, games: 965 };
const FOLLOW_UP_ROUTES =
  /ratings|lines|teammates|together|awards|projections|forecasts|rankings|odds|playoffs|cool-off|shift-|win-|calibration|validation|methods|studies|\{id\}(\?|$)/;
const NIGHT_S = 5;
const LARGE_MB = 3072;
const FORECASTS_S = 3;
const EVENTS_EXPORT_S = 10;

const program = new Command("npm run bench --")
  .addArgument(new Argument("[archive...]").choices(ARCHIVES).default(ARCHIVES))
  .option(
    "--published-only",
    "stop each import once it is published, and leave out ratings, rivals and studies",
  )
  .option("--against <commit>", "the version that the real archive is timed against", "cfe47d9")
  .parse();
const archives: string[] = program.processedArgs[0];
const { publishedOnly, against } = program.opts();

/** Runs an import, and reports when it was published and when it ended. Returns both times. */
async function timeImport(
  site: Installation,
  report: Report,
  {
    work,
    paths,
    total,
    endTarget,
    ...targets
  }: {
    work: string;
    paths: string[];
    total?: number;
    target?: number;
    targetMb?: number;
    endTarget?: number;
  },
) {
  const command = await site.run("import", ...paths);
  // Only a rebuild waits to be published, and version 0.2.0 has no table to tell it by.
  const published = await command.reached("scored");
  const games = await site.count("scored_games");
  if (total !== undefined && games !== total)
    throw new Error(`${work}: ${games} games are published, not ${total}`);
  report({ work: `${work}, to published`, ...published, ...targets });
  if (publishedOnly) {
    await command.stop();
    return { published: published.value };
  }
  const ended = await command.finished();
  report({ work: `${work}, with every dataset`, ...ended, target: endTarget, targetMb: targets.targetMb });
  return { published: published.value, ended: ended.value };
}

async function timeReads(site: Installation, report: Report) {
  const exports = ["shots", "skaters", "goalies", "teams"].map((table) => [
    "export",
    table,
    "--league",
    site.league,
  ]);
  for (const args of [["status"], ...exports]) {
    report({ work: `\`slotline ${args.join(" ")}\``, ...(await (await site.run(...args)).finished()) });
  }
  for (const format of ["csv", "parquet"]) {
    const args = ["export", "events", "--league", site.league, "--format", format];
    const lap = await (await site.run(...args)).finished();
    report({ work: `\`slotline ${args.join(" ")}\``, ...lap, target: EVENTS_EXPORT_S });
  }
  const routes = (await listRoutes(site)).filter(
    ({ name }) => !(publishedOnly && FOLLOW_UP_ROUTES.test(name)),
  );
  await timeRoutes(site, routes, report);
  await measureCrowd(site.address, site.league, report);
  return routes;
}

const REAL_PATHS = ["nhl", "peers"].map((folder) => join(REAL_DATA, "archive", folder));

/** Where an import's time went. Jobs after `publish` run side by side. */
async function reportJobs(site: Installation, report: Report) {
  for (const { job, seconds } of await site.jobTimes())
    report({ work: `Its job \`${job}\``, value: seconds, unit: "s" });
}

async function timeEarlierVersion(checkout: string) {
  const site = await install("nhl", checkout);
  try {
    const table = startReport(`Five real NHL seasons, at ${against}`);
    const report: Report = ({ work, value, unit, peakMb }) => table({ work, value, unit, peakMb });
    const times = await timeImport(site, report, { work: "Cold import", paths: REAL_PATHS });
    await reportJobs(site, report);
    report({ work: "Home folder", value: site.homeGb(), unit: "GB" });
    await measureCrowd(site.address, site.league, report);
    return times;
  } finally {
    await site.remove();
  }
}

async function benchReal(): Promise<void> {
  const earlier = await withCheckout(against, timeEarlierVersion);
  const site = await install("nhl");
  try {
    const report = startReport("Five real NHL seasons");
    const times = await timeImport(site, report, {
      work: "Cold import",
      paths: REAL_PATHS,
      target: 120,
      targetMb: 2048,
      endTarget: 480,
    });
    await reportJobs(site, report);
    const value = times.published / earlier.published;
    report({ work: `To published, against ${against}`, value, unit: "x", target: 0.5 });
    if (earlier.ended && times.ended) {
      const value = times.ended / earlier.ended;
      report({ work: `With every dataset, against ${against}`, value, unit: "x", target: 0.75 });
    }
    if (!publishedOnly) report({ work: "Home folder", value: site.homeGb(), unit: "GB", target: 1.5 });
    await measureLayoutShift(await timeReads(site, report), report);
  } finally {
    await site.remove();
  }
}

const filesOf = ({ folder, total }: Delivery) => ({ paths: [folder], total });

/** About six nights of an NHL season open a segment, and the first of them takes the longest fit. */
async function timeRegularNights(
  site: Installation,
  report: Report,
  deliveries: Record<"opening" | "autumn" | "refit" | "ordinary", Delivery>,
) {
  const before = await site.count("segments");
  await timeImport(site, report, {
    work: "A season's opening night",
    ...filesOf(deliveries.opening),
    target: NIGHT_S,
  });
  await timeImport(site, report, { work: "The games up to its first refit", ...filesOf(deliveries.autumn) });
  await timeImport(site, report, {
    work: "A night that opens a segment",
    ...filesOf(deliveries.refit),
    target: NIGHT_S,
  });
  await timeImport(site, report, {
    work: `A regular-season night of ${NIGHT_GAMES} games`,
    ...filesOf(deliveries.ordinary),
    target: NIGHT_S,
    targetMb: LARGE_MB,
  });
  const value = await site.secondsUntil("forecasts");
  report({ work: "That night's forecasts, from its games", value, unit: "s", target: FORECASTS_S });
  if ((await site.count("segments")) !== before + 2)
    throw new Error("Two of these nights were to open a segment");
}

async function benchSimulated(options: ArchiveOptions) {
  const site = await install("demo");
  try {
    const { archive, playoffs, ...later } = await simulateArchive(site.home, options);
    const report = startReport(`${playoffs.total.toLocaleString("en")} simulated games`);
    const cold = await timeImport(site, report, {
      work: "Cold import",
      ...filesOf(archive),
      target: 600,
      targetMb: LARGE_MB,
    });
    await reportJobs(site, report);
    await timeImport(site, report, {
      work: `The last ${NIGHT_GAMES} playoff games`,
      ...filesOf(playoffs),
      target: NIGHT_S,
      targetMb: LARGE_MB,
    });
    if (options === BENCHMARK && !publishedOnly) await timeRegularNights(site, report, later);
    const routes = await timeReads(site, report);

    async function startRebuild() {
      // A snapshot under another recipe cannot be continued, but its fits are found again.
      await site.database.query("update snapshots set recipe = ''");
      return site.run("import", playoffs.folder);
    }
    const rebuild = await startRebuild();
    const rescore = await rebuild.reached("scored");
    await rebuild.stop();
    report({
      work: "Re-score and re-aggregate, models already fitted",
      ...rescore,
      target: 60,
      targetMb: LARGE_MB,
    });

    const loaded = await startRebuild();
    await countErrorsUnderLoad(routes, loaded.reached("published"), report);
    await loaded.stop();
    return { cold: cold.published, rescore: rescore.value };
  } finally {
    await site.remove();
  }
}

if (archives.includes("real")) {
  if (hasRealData) await benchReal();
  else console.log("Skipped the real archive: there are no games in ../shared/data.");
}
const small = archives.includes("small") && (await benchSimulated(TENTH));
const large = archives.includes("large") && (await benchSimulated(BENCHMARK));
if (small && large) {
  const report = startReport("Ten times the games");
  report({ work: "Cold import", value: large.cold / small.cold, unit: "x", target: 12 });
  report({ work: "Re-score", value: large.rescore / small.rescore, unit: "x", target: 12 });
}
