import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "../context.ts";
import { DATASETS } from "../datasets/registry.ts";
import { runDataset } from "../datasets/run.ts";
import { runNextFit } from "../publish/next-fit.ts";
import { publishRebuild } from "../publish/publish.ts";

/** The jobs that follow a league's publishing, in order. Each skips what is already up to date. */
export const FOLLOW_UPS = [
  ...DATASETS.filter(({ withGames }) => !withGames).map((dataset) => ({
    id: dataset.id,
    // Also after a failure, which may be of a member that readers never had.
    run: (context: JobContext, league: League) =>
      runDataset(context, league, dataset).finally(() => publishRebuild(context, league)),
  })),
  { id: "next-fit", run: runNextFit },
];
