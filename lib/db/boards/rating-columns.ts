import { group, groups } from "d3-array";
import type { Formula } from "#lib/boards/catalogue.ts";
import type { DatasetId } from "#lib/boards/definition.ts";
import { isSplitWithinSeason } from "#lib/boards/filters.ts";
import { type Blank, OTHER_TEAMS, whyUnrated } from "#lib/boards/rating-scope.ts";
import { type MetricRow, rounded } from "#lib/boards/rows.ts";
import type { Season } from "#lib/hockey/season.ts";
import { addSeasons, LONGEST_SPAN, type RatingSpan } from "#lib/ratings/skater-ratings.ts";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { addWar } from "#lib/ratings/war/player-war.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons, queryRatings } from "../ratings/queries.ts";
import { queryWar } from "../ratings/war.ts";
import type { StoredPart, SumsRequest } from "../totals/sums.ts";

/** The stored span that covers exactly `seasons`, if there is one. */
function spanOf(seasons: readonly Season[], last: RatedSeasonHead | undefined) {
  if (seasons.length === 1) return 1;
  return String(last?.summary.spans[LONGEST_SPAN].seasons) === String(seasons) ? LONGEST_SPAN : undefined;
}

/** Makes the function that gives a skater's stored ratings over a span, or else each season's added up. */
async function ratingsOver(
  view: LeagueView,
  heads: RatedSeasonHead[],
  span: RatingSpan | undefined,
  playerIds?: readonly number[],
) {
  const stored = await queryRatings(view, span ? heads.slice(-1) : heads, span ?? 1, playerIds);
  const byPlayer = group(stored, ({ playerId }) => playerId);
  return (playerId: number) => {
    const own = byPlayer.get(playerId);
    return own && (span ? own[0] : addSeasons(own));
  };
}

/** Makes the function that gives a player's WAR in these seasons, with the teams of a row's parts. */
async function warOver(view: LeagueView, heads: RatedSeasonHead[], playerIds?: readonly number[]) {
  const byPlayer = group(await queryWar(view, heads, playerIds), ({ playerId }) => playerId);
  return (playerId: number, parts: readonly StoredPart[]) => {
    const own = byPlayer.get(playerId)?.filter(({ teamId }) => parts.some((part) => part.teamId === teamId));
    return own?.length ? addWar(own) : undefined;
  };
}

/**
 * Adds WAR and ratings to players' rows of totals, where the two cover the same games, and says why they are blank elsewhere.
 * Under `to` they are those of the last month's end, and each row says which.
 */
export async function joinRatings(
  view: LeagueView,
  { scope, grain, options, playerIds }: Omit<SumsRequest, "sums">,
  formulas: readonly Formula[],
  rows: readonly (MetricRow & { latest: StoredPart; parts: StoredPart[] })[],
): Promise<Blank[]> {
  if (formulas.length === 0) return [];
  const rated = await queryRatedSeasons(view, scope.to);
  const blanks = new Map<string, Set<string>>();
  const startsLate = ({ season, from }: { season: Season; from: string }) =>
    view.snapshot.seasons.some((each) => each.season === season && each.firstDate < from);
  const isTotal = grain === "total";

  for (const [, alike] of groups(rows, ({ latest }) => isTotal || `${latest.season} ${latest.type}`)) {
    const [{ latest }] = alike;
    const days = scope.seasonDays.filter(({ season }) => isTotal || season === latest.season);
    const seasons = days.map(({ season }) => season);
    const heads = rated.filter(({ season }) => seasons.includes(season));
    const span = spanOf(seasons, heads.at(-1));
    const rowScope = {
      ...options,
      type: isTotal ? scope.type : latest.type,
      isPartial: grain === "game" || scope.venue !== undefined || days.some(startsLate),
      isSplit: isSplitWithinSeason(scope) || (scope.eligible !== undefined && seasons.length > 1),
      isRated: heads.length === seasons.length,
      isCutShort: days.some(({ whole }) => !whole),
      hasFit: span !== undefined,
    };
    const reasons = formulas.map((formula) => whyUnrated(formula, rowScope));
    const reads = (dataset: DatasetId) =>
      formulas.some((each, at) => each.dataset === dataset && !reasons[at]);
    const ratingOf = reads("ratings") ? await ratingsOver(view, heads, span, playerIds) : undefined;
    const warOf = reads("war") ? await warOver(view, heads, playerIds) : undefined;
    for (const row of alike) {
      const { id, parts, values } = row;
      if (scope.to && (ratingOf || warOf)) row.ratingsDate = heads.at(-1)?.date;
      const rating = ratingOf?.(id);
      const hasOtherTeams = rating?.teamIds.some((team) => !parts.some(({ teamId }) => teamId === team));
      const war = warOf?.(id, parts);
      formulas.forEach(({ metric, dataset, value }, index) => {
        const source = dataset === "war" ? war : rating;
        const reason = reasons[index] ?? (hasOtherTeams && source === rating ? OTHER_TEAMS : null);
        if (reason) blanks.set(reason, (blanks.get(reason) ?? new Set<string>()).add(metric.id));
        values[metric.id] = source && !reason ? rounded(value(source)) : null;
      });
    }
  }
  return Array.from(blanks, ([reason, ids]) => ({ columns: [...ids], reason }));
}
