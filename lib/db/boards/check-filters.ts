import { columnFormulas, metricsFor } from "#lib/boards/catalogue.ts";
import { type BoardFilters, GAME_SPLITS, PLAYER_SPLITS, type ScopeFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { presetsFor } from "#lib/boards/presets.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { queryRookies } from "../totals/rookies.ts";
import { resolveScope } from "../totals/scope.ts";
import { hasSheets } from "../totals/sheets.ts";

/** Refuses a choice of games that a page would quietly mend, saying what there is instead. */
export async function checkGameFilters(
  view: LeagueView,
  filters: Partial<ScopeFilters>,
  scheduled: readonly Season[] = [],
): Promise<void> {
  const { season, through, from, to, team, opponent, minAge, maxAge } = filters;
  const seasons = [...new Set([...view.snapshot.seasons.map((each) => each.season), ...scheduled])];
  for (const [name, value] of Object.entries({ season, through })) {
    if (typeof value === "number" && !seasons.includes(value)) {
      const published = seasons.map(seasonLabel).join(", ");
      throw new FilterError(
        name,
        `${seasonLabel(value)} has no ${view.league.name} games; these do: ${published}`,
      );
    }
  }
  if (through !== undefined && season === undefined)
    throw new FilterError("through", "needs a season to start from");
  if (through !== undefined && typeof season === "number" && through < season) {
    throw new FilterError("through", "must not be before the first season");
  }
  if (from && to && from > to) throw new FilterError("to", "must not be before the first day");
  if (minAge && maxAge && minAge > maxAge)
    throw new FilterError("maxAge", "must not be below the youngest age");
  const teams = await teamNames(view);
  for (const [name, abbrev] of Object.entries({ team, opponent })) {
    if (abbrev === undefined || teams.find(abbrev)) continue;
    const known = [...new Set(teams.all.map((each) => each.abbrev))].sort().join(", ");
    throw new FilterError(name, `must be one of ${known}`);
  }
  const split = GAME_SPLITS.find((name) => filters[name] !== undefined);
  if (split && !(await hasSheets(view)))
    throw new FilterError(split, "will work once this site has rebuilt its figures after an upgrade");
  if (filters.rookies) await checkRookiesAreKnown(view, { type: "regular", ...filters });
}

async function checkRookiesAreKnown(view: LeagueView, filters: ScopeFilters): Promise<void> {
  const seasons = (await resolveScope(view, filters)).seasonDays.map(({ season }) => season);
  const rookies = await Promise.all(seasons.map((season) => queryRookies(view, season)));
  if (seasons.length > 0 && rookies.every((ids) => ids === null)) {
    const [season] = seasons;
    throw new FilterError(
      "rookies",
      `cannot be told in ${seasonLabel(season)}, because ${seasonLabel(season - 1)} is not loaded`,
    );
  }
}

/** The same for a table's columns and order. */
export async function checkFilters(
  view: LeagueView,
  subject: Subject,
  filters: Partial<BoardFilters>,
): Promise<void> {
  await checkGameFilters(view, filters);
  const { preset, position, columns = [], sort = "name" } = filters;
  const ids = metricsFor(subject, view.league).map(({ id }) => id);
  const refuse = (name: string, id: string) =>
    new FilterError(name, `names "${id}", which is not a metric of ${subject}; these are: ${ids.join(", ")}`);
  const isColumn = (id: string) =>
    columnFormulas(subject, view.league).some(({ metric }) => metric.id === id);
  const unknown = columns.find((id) => id !== "all" && !isColumn(id));
  if (unknown) throw refuse("columns", unknown);
  if (sort !== "name" && !isColumn(sort)) throw refuse("sort", sort);
  const presets = presetsFor(subject, true, filters.strength).map(({ id }) => id);
  if (preset && !presets.includes(preset))
    throw new FilterError("preset", `must be one of ${presets.join(", ")}`);
  if (position && subject !== "skaters") throw new FilterError("position", "applies only to skaters");
  const ofPlayers = PLAYER_SPLITS.find((name) => filters[name]);
  if (ofPlayers && subject === "teams") throw new FilterError(ofPlayers, "applies only to players");
}
