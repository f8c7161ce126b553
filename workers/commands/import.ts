import { describeImport, publishJobs, takeIn } from "#workers/queue/intake.ts";
import { runToEnd } from "#workers/queue/run-to-end.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { importablePaths } from "#workers/runtime/paths.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";

export async function run(typedPaths: string[]): Promise<void> {
  const paths = importablePaths(typedPaths);
  const summary = await withDatabase(async (db, url) => {
    const { summary, jobs } = await recordRun({ db, url }, { job: "import" }, async (context) => ({
      summary: await takeIn(context, paths),
      jobs: await publishJobs(context),
    }));
    await runToEnd({ db, url }, jobs);
    return summary;
  });
  console.log(`${describeImport(summary)}.`);
  for (const { path, cause } of summary.setAside) console.log(`Set aside ${path}: ${cause}`);
  if (summary.setAside.length > 0) process.exitCode = NEEDS_ATTENTION;
}
