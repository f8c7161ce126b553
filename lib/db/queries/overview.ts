import { and, eq } from "drizzle-orm";
import type { Board } from "#lib/metrics/board.ts";
import type { MetricId } from "#lib/metrics/catalogue.ts";
import { type BoardFilters, DEFAULT_FILTERS, MAX_PAGE_SIZE } from "#lib/metrics/filters.ts";
import type { Subject } from "#lib/metrics/metric.ts";
import { cached } from "../cache.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { frontPages } from "../schema/digests.ts";
import { queryBoard } from "./board.ts";
import { queryDrift } from "./drift.ts";
import { queryGameSummaries } from "./game-summaries.ts";
import { queryScoringMap } from "./scoring-map.ts";
import { querySeasonAccuracy } from "./season-accuracy.ts";

const LATEST_GAMES = 4;
const LEADERS = 5;

/** Every team's expected goals for and against per 60, over the games that `filters` choose. */
export function queryTeamRates(view: LeagueView, filters: BoardFilters): Promise<Board> {
  const rates = { rate: "per60", sort: "xgf", page: 1, limit: MAX_PAGE_SIZE } as const;
  return queryBoard(view, "teams", { ...filters, ...rates, columns: ["xgf", "xga"] });
}

/** Raise this when the overview's shape changes, a `Board`'s included. */
export const OVERVIEW_VERSION = 4;

type Overview = Awaited<ReturnType<typeof composeOverview>>;

/** Everything on a league's front page, as saved when it was published or, after an upgrade, worked out anew. */
export function queryOverview(view: LeagueView): Promise<Overview> {
  return cached(view, "front page", async () => {
    const [saved] = await view.db
      .select({ overview: frontPages.overview })
      .from(frontPages)
      .where(and(eq(frontPages.snapshotId, view.snapshot.id), eq(frontPages.version, OVERVIEW_VERSION)));
    return saved ? unpackJson<Overview>(saved.overview) : composeOverview(view);
  });
}

export async function composeOverview(view: LeagueView) {
  const latest = view.snapshot.seasons[view.snapshot.seasons.length - 1];
  const type = latest.regular.games > 0 ? "regular" : "playoffs";
  const season = { ...DEFAULT_FILTERS, season: latest.season, type } as const;
  const top = (subject: Subject, sort: MetricId, more: Partial<BoardFilters>) =>
    queryBoard(view, subject, { ...season, sort, limit: LEADERS, ...more });
  const driving = await top("skaters", "xgf_pct", { preset: "on_ice", strength: "5v5" });
  return {
    games: await queryGameSummaries(view, { limit: LATEST_GAMES }),
    points: await top("skaters", "points", {}),
    chances: await top("skaters", "ixg", { preset: "shooting" }),
    finishers: await top("skaters", "gax", { preset: "shooting" }),
    goalies: await top("goalies", "gsax", {}),
    driving: driving.hasShifts ? driving : null,
    dangerous: await top("skaters", "ihd", { preset: "shooting" }),
    standings: await top("teams", type === "regular" ? "standings_points" : "wins", {
      preset: "standings",
    }),
    luck: await top("teams", "goal_diff_above_expected", { preset: "luck", limit: MAX_PAGE_SIZE }),
    rates: await queryTeamRates(view, { ...season, strength: "5v5" }),
    cells: await queryScoringMap(view, latest.season),
    drift: await queryDrift(view),
    accuracy: await querySeasonAccuracy(view, latest.season),
  };
}
