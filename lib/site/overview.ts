import type { MetricId } from "#lib/boards/catalogue.ts";
import { type BoardFilters, DEFAULT_FILTERS, MAX_PAGE_SIZE } from "#lib/boards/filters.ts";
import { queryBoard, queryTeamRates } from "#lib/db/boards/board.ts";
import { cached } from "#lib/db/cache.ts";
import { querySavedOverview } from "#lib/db/digests/saved-overview.ts";
import { queryGameSummaries } from "#lib/db/games/game-summaries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryDrift } from "#lib/db/scoring/drift.ts";
import { queryScoringMap } from "#lib/db/shots/scoring-map.ts";
import { querySeasonAccuracy } from "#lib/db/shots/season-accuracy.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { findUpsets } from "./upsets.ts";

const LATEST_GAMES = 6;
export const LEADERS = 5;

/** Raise this when the overview's shape changes, a `Board`'s included. */
export const OVERVIEW_VERSION = 6;

type Overview = Awaited<ReturnType<typeof composeOverview>>;

/** The front page's games and leaders, as saved when they were published. A past day's are worked out anew. */
export function queryOverview(view: LeagueView, to?: string): Promise<Overview> {
  if (to) return cached(view, `front page ${to}`, () => composeOverview(view, to));
  return cached(
    view,
    "front page",
    async () => (await querySavedOverview<Overview>(view, OVERVIEW_VERSION)) ?? composeOverview(view),
  );
}

export async function composeOverview(view: LeagueView, to?: string) {
  const { seasons } = view.snapshot;
  const latest = seasons.findLast(({ firstDate }) => !to || firstDate <= to) ?? seasons[0];
  const type = latest.regular.games > 0 ? "regular" : "playoffs";
  const season = { ...DEFAULT_FILTERS, season: latest.season, type, to } as const;
  const top = (subject: Subject, sort: MetricId, more: Partial<BoardFilters>) =>
    queryBoard(view, subject, { ...season, sort, limit: LEADERS, ...more });
  const driving = await top("skaters", "xgf_pct", { preset: "on_ice", strength: "5v5" });
  const games = await queryGameSummaries(view, { to, limit: LATEST_GAMES });
  return {
    games,
    upsets: await findUpsets(view, games),
    points: await top("skaters", "points", {}),
    chances: await top("skaters", "ixg", { preset: "shooting" }),
    finishers: await top("skaters", "gax", { preset: "shooting" }),
    goalies: await top("goalies", "gsax", {}),
    driving: driving.hasShifts ? driving : null,
    dangerous: await top("skaters", "ihd", { preset: "shooting" }),
    luck: await top("teams", "goal_diff_above_expected", { preset: "luck", limit: MAX_PAGE_SIZE }),
    rates: await queryTeamRates(view, { ...season, strength: "5v5" }),
    // These describe the model as it is today.
    model: to
      ? null
      : {
          cells: await queryScoringMap(view, latest.season),
          drift: await queryDrift(view),
          accuracy: await querySeasonAccuracy(view, latest.season),
        },
  };
}
