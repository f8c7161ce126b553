import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "../context.ts";
import { sourcesOf } from "../datasets/dataset.ts";
import { DATASETS } from "../datasets/registry.ts";
import { runDataset } from "../datasets/run.ts";
import { runNextFit } from "../publish/next-fit.ts";
import { publishRebuild } from "../publish/publish.ts";
import type { Job } from "./job.ts";

/** The jobs that follow a league's publishing, each after those that it reads. Each skips what is already up to date. */
export const FOLLOW_UPS = [
  ...DATASETS.filter(({ withGames }) => !withGames).map((dataset) => ({
    id: dataset.id,
    reads: sourcesOf(dataset),
    // Also after a failure, which may be of a member that readers never had.
    run: (context: JobContext, league: League) =>
      runDataset(context, league, dataset).finally(() => publishRebuild(context, league)),
  })),
  { id: "next-fit", reads: [] as string[], run: runNextFit },
];

/** The forecasts, which readers want within seconds of a night's games. */
export const FIRST_FOLLOW_UP = FOLLOW_UPS[0].id;

/** The jobs that must not be waiting or running when this one starts. Any others may run beside it. */
export function jobsBefore(job: Job): Job[] {
  if (job.task !== "follow-up" || job.id === FIRST_FOLLOW_UP) return [];
  const reads = FOLLOW_UPS.find(({ id }) => id === job.id)?.reads ?? [];
  return [FIRST_FOLLOW_UP, ...reads].map((id) => ({ ...job, id }));
}
