import { LEAGUES } from "#lib/hockey/leagues.ts";
import { ratings } from "#workers/datasets/ratings.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { studies } from "#workers/datasets/studies.ts";

/** Returns the seasons that were rated. */
export async function runRatings(context, league = LEAGUES.demo) {
  return (await runDataset(context, league, ratings)).map(({ season }) => season);
}

/** Returns the ids of the studies that were computed. Any stored study that is not in `list` is dropped. */
export async function runStudies(context, league = LEAGUES.demo, list = undefined) {
  return (await runDataset(context, league, studies(list))).map(({ member }) => member);
}
