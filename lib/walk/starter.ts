import { crossOffseason } from "#lib/ekf/offseason.ts";
import type { League } from "#lib/hockey/league.ts";
import { History } from "./history.ts";
import type { Release } from "./release.ts";
import { deepestFit, planRefit } from "./schedule.ts";
import { publishedFitter, type SegmentModels } from "./segment-models.ts";
import type { Starter } from "./segments.ts";
import { type ShotDay, type WalkedDay, walkShots } from "./walk-shots.ts";

/** The fit and the environment with which the walk would open the next season. Null with too few games for one. */
export async function makeStarter(
  league: League,
  release: Release,
  days: readonly ShotDay[],
): Promise<Starter<SegmentModels> | null> {
  const fitter = publishedFitter(release);
  const history = new History(deepestFit(release.schedule));
  let last: WalkedDay<SegmentModels> | undefined;
  for await (last of walkShots({ league, release, fitter, talent: true, days })) history.add(last.games);
  if (!last) return null;

  const { progress, filter } = last.state;
  const season = last.season + 1;
  const plan = planRefit(release.schedule, progress, true);
  if (!plan) return null;
  const games = await history.latest(plan.games);
  // Centring moves the players' common level into the environment, as the starter's users know no players yet.
  crossOffseason(filter, release.filter, season);
  return {
    trainedThrough: last.date,
    environment: filter.environment.mean,
    artifact: fitter.fit({ ...plan, games, previous: last.segment.artifact, season }),
  };
}
