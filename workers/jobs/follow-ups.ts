import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "../context.ts";
import { runNextFit } from "./next-fit.ts";
import { runRatings } from "./ratings.ts";
import { runRivals } from "./rivals.ts";
import { runStudies } from "./studies.ts";

/** Work on a published league that readers need not wait for. Each skips what is already up to date. */
export interface FollowUp {
  id: string;
  run(context: JobContext, league: League): Promise<unknown>;
}

/** In order: each may read what the ones before it wrote. */
export const FOLLOW_UPS: readonly FollowUp[] = [
  { id: "ratings", run: runRatings },
  { id: "rivals", run: runRivals },
  { id: "studies", run: runStudies },
  { id: "next-fit", run: runNextFit },
];
