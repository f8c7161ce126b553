import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { readUnitSeason } from "#app/_shared/unit-season.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { ShiftCoverage } from "#components/ratings/shift-coverage.tsx";
import { TeammateSelects } from "#components/ratings/teammate-selects.tsx";
import { describeTogether, TogetherResult } from "#components/ratings/together-result.tsx";
import { type TogetherFilters, togetherFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { queryUnitCoverage } from "#lib/db/ratings/lines.ts";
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
    const chosen = await readUnitSeason(context, filters);
    const header = (answer?: string) => (
      <PageHeader answer={answer} title="With or without" lede="Are teammates better together or apart?" />
    );
    if (!chosen)
      return (
        <>
          {header()}
          <NotRated />
        </>
      );

    const { head, teams, team } = chosen;
    const { season } = head;
    const { type, to } = filters;
    const together = await loadTogether(context, head, { ...filters, team });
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
                value={together?.team ?? team ?? ""}
                options={[
                  ...(together || team ? [] : [{ value: "", label: "Any team" }]),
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
            <Controls>{chosen.controls}</Controls>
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
