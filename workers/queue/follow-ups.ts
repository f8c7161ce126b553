import type { League, LeagueId } from "#lib/hockey/league.ts";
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

/** All wait for the first, the forecasts, which readers want within seconds of a night's games. */
export function followUpJobs(league: LeagueId, followUps = FOLLOW_UPS): Job[] {
  const [first] = FOLLOW_UPS;
  return followUps.map(({ id, reads }) => ({
    task: "follow-up",
    league,
    id,
    after: id === first.id ? [] : [...new Set([first.id, ...reads])],
  }));
}
