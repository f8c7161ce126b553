import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { ShiftCoverage } from "#components/ratings/shift-coverage.tsx";
import { TeammateSelects } from "#components/ratings/teammate-selects.tsx";
import { describeTogether, TogetherResult } from "#components/ratings/together-result.tsx";
import { UnitGamesControls } from "#components/ratings/unit-controls.tsx";
import { type TogetherFilters, togetherFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { chooseUnitSeason, queryUnitCoverage } from "#lib/db/ratings/lines.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { queryTogether } from "#lib/db/ratings/together.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";

export const generateMetadata = leagueTitle(
  "With or without",
  "Any two or three teammates, together and apart.",
);

/** Skaters who were not teammates give way to the busiest line, with a notice. */
function loadTogether({ view, read }: PageContext, head: RatedSeasonHead, filters: TogetherFilters) {
  return queryTogether(view, head, filters).catch((error) => {
    if (!(error instanceof FilterError)) throw error;
    read.notices.add(
      `Those skaters did not all play for ${filters.team ?? "one team"} in ${seasonLabel(head.season)}, so this page shows the busiest line.`,
    );
    return queryTogether(view, head, { ...filters, players: undefined });
  });
}

export default leaguePage(
  async (context) => {
    const { view, league, read } = context;
    const filters = read.filters(togetherFilters);
    const rated = await queryRatedSeasons(view);
    const head = chooseUnitSeason(view, rated, filters);
    const header = (answer?: string) => (
      <PageHeader answer={answer} title="With or without" lede="Are teammates better together or apart?" />
    );
    if (!head)
      return (
        <>
          {header()}
          <NotRated />
        </>
      );

    const { season } = head;
    const { type, to } = filters;
    if (filters.season && filters.season !== season) read.missSeason(filters.season, seasonLabel(season));
    const teams = await teamsIn(view, { season, through: season });
    const asked = teams.find(({ abbrev }) => abbrev === filters.team)?.abbrev;
    if (!asked) read.refuse("team", `is not a team of ${seasonLabel(season)}`);
    const together = await loadTogether(context, head, { ...filters, team: asked });
    read.describe({ season, games: describeGames({ season, type, to }) });
    const scope = `${describeGames({ season, type, to, strength: "5v5" })}.`;
    return (
      <>
        {header(together ? describeTogether(together) : undefined)}
        <div className="space-y-6">
          <div className="space-y-3">
            <Controls>
              <UrlSelect
                name="team"
                label="Team"
                value={together?.team ?? asked ?? ""}
                options={[
                  ...(together || asked ? [] : [{ value: "", label: "Any team" }]),
                  ...teams.map(({ abbrev, name }) => ({ value: abbrev, label: name })),
                ]}
                clears={["players"]}
              />
              {together && (
                <TeammateSelects
                  chosen={together.playerIds}
                  skaters={together.skaters.map(({ id, name, position }) => ({
                    value: String(id),
                    label: `${name} (${position})`,
                  }))}
                />
              )}
            </Controls>
            <Controls>
              <UnitGamesControls seasons={rated.map((each) => each.season)} {...{ season, type, to }} />
            </Controls>
          </div>
          {together ? (
            <>
              <div aria-live="polite">
                <h2 className="font-serif text-lg font-semibold max-sm:sr-only">
                  {describeTogether(together)}
                </h2>
                <p className="mt-0.5 text-sm text-muted">
                  {scope} Time apart includes the games that a skater missed. ± is the 95% margin.
                </p>
              </div>
              <TogetherResult league={league} together={together} scope={scope} />
              <ShiftCoverage coverage={await queryUnitCoverage(view, head, filters)} />
            </>
          ) : (
            <EmptyState title="There are no shifts to show for these games">{scope}</EmptyState>
          )}
        </div>
      </>
    );
  },
  { needsShifts: "With or without" },
);
