import { describeImport, takeIn } from "#workers/ingest/intake.ts";
import { publishJobs } from "#workers/queue/perform.ts";
import { runToEnd } from "#workers/queue/run-to-end.ts";
import { withDatabase } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { importablePaths } from "#workers/runtime/paths.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";
import { type PeerFlags, readPeerFlags } from "./peer-flags.ts";

const PEER_STATES = { imported: "Imported", unchanged: "Unchanged", superseded: "Replaced by a later file:" };

export async function run(typedPaths: string[], typedFlags: PeerFlags): Promise<void> {
  const flags = readPeerFlags(typedFlags);
  const paths = importablePaths(typedPaths);
  const summary = await withDatabase(async (db, url) => {
    const { summary, jobs } = await recordRun({ db, url }, { job: "import" }, async (context) => ({
      summary: await takeIn(context, paths, flags),
      jobs: await publishJobs(context),
    }));
    await runToEnd({ db, url }, jobs);
    return summary;
  });
  console.log(`${describeImport(summary)}.`);
  for (const { path, state, holds } of summary.peerFiles)
    console.log(`${PEER_STATES[state]} ${path} (${holds})`);
  if (summary.peerFiles.length > 0) {
    console.log(
      "With their games loaded, /{league}/validation/peers compares them and lists unmatched names.",
    );
  }
  for (const { path, cause } of summary.setAside) console.log(`Set aside ${path}: ${cause}`);
  if (summary.setAside.length > 0) process.exitCode = NEEDS_ATTENTION;
}
