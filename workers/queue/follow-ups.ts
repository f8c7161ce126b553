import type { League, LeagueId } from "#lib/hockey/league.ts";
import type { JobContext } from "../context.ts";
import { type Dataset, isDataset, type Member, membersOf, sourcesOf } from "../datasets/dataset.ts";
import { DATASETS } from "../datasets/registry.ts";
import { runDataset } from "../datasets/run.ts";
import { runNextFit } from "../publish/next-fit.ts";
import { publishRebuild } from "../publish/publish.ts";
import type { Job } from "./job.ts";

function jobFor(dataset: Dataset, id: string, members: readonly Member[]) {
  const share = { id, members: members.map((member) => member.id) };
  return {
    id,
    reads: sourcesOf(dataset, members),
    // Also after a failure, which may be of a member that readers never had.
    run: (context: JobContext, league: League) =>
      runDataset(context, league, dataset, share).finally(() => publishRebuild(context, league)),
  };
}

/** Where only some members read other datasets, the rest have a job of their own, which need not wait for those. */
function jobsFor(dataset: Dataset) {
  const members = membersOf(dataset);
  const late = members.filter(({ reads }) => reads?.some(isDataset));
  const early = members.filter((member) => !late.includes(member));
  return late.length > 0 && early.length > 0
    ? [jobFor(dataset, `early-${dataset.id}`, early), jobFor(dataset, dataset.id, late)]
    : [jobFor(dataset, dataset.id, members)];
}

/** The jobs that follow a league's publishing, each after those that it reads. Each skips what is already up to date. */
export const FOLLOW_UPS = [
  ...DATASETS.filter(({ withGames }) => !withGames).flatMap(jobsFor),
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
