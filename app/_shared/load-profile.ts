import { isSplitWithinSeason, PLAYER_SPLITS, type PlayerSplits, scopeFilters } from "#lib/boards/filters.ts";
import { narrowingOf } from "#lib/boards/profile.ts";
import { describeWho } from "#lib/boards/scope-words.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { queryAppearances } from "#lib/db/boards/profile.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { resolveScope, SPLITS_WAIT } from "#lib/db/totals/scope.ts";
import { hasSheets } from "#lib/db/totals/sheets.ts";
import { formatDate } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { type Profile, readSeasonPlayed } from "./profile.tsx";
import type { QueryReader } from "./query-reader.ts";
import { noteMending } from "./scope-notices.ts";

const profileSplits = scopeFilters.omit({ season: true, through: true, type: true, team: true });

/**
 * Reads the filters of a player's page, or of a franchise's by all its ids. The last day, and a player's age, decide
 * which seasons are on offer, and are dropped if they leave none. Undefined for someone who has never played.
 */
export async function loadProfile(
  view: LeagueView,
  read: QueryReader,
  subject: Subject,
  ids: readonly number[],
  usual?: Season,
): Promise<Profile | undefined> {
  const asked = read.filters(profileSplits);
  const scope = await resolveScope(view, { ...asked, season: "all", type: "all" });
  noteMending(
    read,
    asked,
    scope,
    isSplitWithinSeason(asked) && !(await hasSheets(view)) ? [SPLITS_WAIT] : [],
  );
  const narrowing = narrowingOf(scope);
  let who: PlayerSplits = { minAge: scope.minAge, maxAge: scope.maxAge, rookies: asked.rookies };

  const find = () =>
    queryAppearances(view, subject, ids, { to: narrowing.to, ...(subject !== "teams" && who) });
  let appearances = await find();
  if (appearances.length === 0 && subject !== "teams" && PLAYER_SPLITS.some((name) => who[name])) {
    read.notices.add(`No season of this player's is known to fit “${describeWho(who)}”, so that is ignored.`);
    who = {};
    appearances = await find();
  }
  if (appearances.length === 0 && narrowing.to) {
    read.notices.add(`There are no games here up to ${formatDate(narrowing.to)}, so that date is ignored.`);
    narrowing.to = undefined;
    read.describe({ to: undefined });
    appearances = await find();
  }
  if (appearances.length === 0) return undefined;

  const { filters, ...played } = readSeasonPlayed(read, appearances, usual);
  const opponents = await teamsIn(view, { season: filters.season, through: filters.season });
  return { ...played, filters: { ...filters, ...narrowing }, who, opponents };
}
