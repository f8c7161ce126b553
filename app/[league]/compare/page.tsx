import { greatest, group } from "d3-array";
import { sharedLeaguePage } from "#app/_shared/league-page.tsx";
import { TYPE_CHOICES } from "#app/_shared/profile.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { inSentence } from "#components/board/board-words.ts";
import { CoverageNote, gamesBehind } from "#components/board/coverage-note.tsx";
import { BlankNote, UnrecordedNote } from "#components/board/unrecorded-note.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { EntryPicker } from "#components/compare/entry-picker.tsx";
import {
  LatestTalentFigure,
  MeasureFigure,
  RunningDifferenceFigure,
  SideBySide,
  WarPartsFigure,
} from "#components/compare/figures.tsx";
import { OWN_MEASURES, rankBy } from "#components/compare/measures.ts";
import { Controls } from "#components/controls/controls.tsx";
import {
  optionsOf,
  RATE_LABELS,
  SeasonSelect,
  StrengthSelect,
} from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { queryByGame } from "#lib/db/boards/splits.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryTrajectories } from "#lib/db/scoring/talent.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Comparison, filtersOf, loadComparison } from "./load.ts";
import { suggestions } from "./suggestions.tsx";

const KINDS = { skaters: "skater", goalies: "goalie", teams: "team" } as const;
const INVITATIONS = {
  players:
    "Up to six skaters or six goalies, from any seasons. Add a player twice to set one year against another.",
  teams: "Up to six teams, from any seasons. Add a team twice to set one year against another.",
};

async function playerSections(view: LeagueView, { subject, compared, games, lead }: Comparison) {
  const drawn = await Promise.all(
    compared.map(async ({ id, season, label, color }) =>
      (await queryTrajectories(view, [Number(id)], season ?? undefined)).map((own) => ({
        ...own,
        label,
        color,
      })),
    ),
  );
  const trajectories = drawn.flat();
  // A player who is here twice has one career.
  const careers = Array.from(
    group(trajectories, ({ id }) => id).values(),
    (own) => greatest(own, ({ points }) => points.at(-1)?.date) ?? own[0],
  );
  return (
    <>
      {lead?.measure.id === "war" && (
        <Section id="worth" title="What they were worth">
          {subject === "goalies" ? (
            <MeasureFigure ranked={lead} games={games} />
          ) : (
            <Columns>
              <MeasureFigure ranked={lead} games={games} />
              <WarPartsFigure compared={compared} parts={compared[0].parts} games={games} />
            </Columns>
          )}
        </Section>
      )}
      <Section id="finishing" title={subject === "goalies" ? "Saving" : "Finishing"}>
        <Columns>
          <MeasureFigure ranked={rankBy(OWN_MEASURES[subject], compared)} games={games} />
          <LatestTalentFigure trajectories={trajectories} />
        </Columns>
        <TalentFigure
          trajectories={careers}
          title={careers.length > 1 ? "How our view of each player has changed" : undefined}
        />
      </Section>
    </>
  );
}

async function teamSections(view: LeagueView, { compared, lead, games, type, strength }: Comparison) {
  const teams = await Promise.all(
    compared.map(async (team) => {
      const own = { ...filtersOf("teams", team), type, strength, columns: metricIds("xg_diff") };
      return { ...team, log: (await queryByGame(view, "teams", own)).rows };
    }),
  );
  return (
    <Section id="chances" title="Chances">
      <Columns>
        <MeasureFigure ranked={lead} games={games} />
        <RunningDifferenceFigure teams={teams} games={games} />
      </Columns>
    </Section>
  );
}

function TableSection({ league, subject, compared, games, rate, title }: Comparison & { league: League }) {
  const tables = compared.map(({ table }) => table);
  // Games without shifts have fewer columns.
  const { columns, hasShifts } = greatest(tables, (table) => table.columns.length) ?? tables[0];
  const blanks = new Map(tables.flatMap((table) => table.blanks.map((blank) => [blank.reason, blank])));
  return (
    <Section id="table" title="Side by side" lede={`${games}.`}>
      <div className={`space-y-4 ${compared.length < 4 ? "max-w-3xl" : ""}`}>
        {(subject !== "skaters" || hasShifts) && (
          <UrlChips name="rate" label="Show" value={rate} options={optionsOf(RATE_LABELS)} />
        )}
        <SideBySide
          compared={compared.map((each) => ({ ...each, totals: each.table.rows.at(0) }))}
          metrics={columns}
          label={`${title}: ${games}`}
        />
        <XgKey columns={columns.map((metric) => ({ ...metric, label: inSentence(metric.name) }))} />
        <BlankNote columns={columns} blanks={[...blanks.values()]} />
        <UnrecordedNote league={league} columns={columns} />
        {subject === "skaters" && <CoverageNote {...gamesBehind(compared.map(({ totals }) => totals))} />}
      </div>
    </Section>
  );
}

const page = sharedLeaguePage(async ({ view, league, read }, share) => {
  const comparison = await loadComparison(view, read);
  const { param, subject, season, compared, title, games, lead, imagePath } = comparison;
  share({
    title: title || `Compare ${param}`,
    description: lead ? `${lead.story}. ${games}.` : INVITATIONS[param],
    image: lead && imagePath,
  });
  const isEmpty = compared.length === 0;
  const absent = compared.filter(({ totals }) => !totals).map(({ label }) => label);
  return (
    <>
      <PageHeader
        eyebrow={!isEmpty && `${league.name} · ${games}`}
        title={title || `Compare ${league.name} ${param}`}
        lede={lead ? <span className="text-ink">{lead.story}.</span> : INVITATIONS[param]}
      >
        <div className="space-y-4">
          <EntryPicker
            league={league.id}
            name={param}
            label={param === "teams" ? "Add a team" : "Add a player"}
            chosen={compared.map(({ token, name, label, color, season, seasons }) => ({
              token,
              name,
              label,
              color,
              season,
              seasons,
            }))}
            kinds={isEmpty && param === "players" ? ["skater", "goalie"] : [KINDS[subject]]}
          />
          {!isEmpty && (
            <Controls>
              {compared.some(({ hasOwnSeason }) => !hasOwnSeason) && (
                <SeasonSelect seasons={seasonsOf(view.snapshot)} value={season} all="All seasons" />
              )}
              <UrlSelect
                name="type"
                label="Games"
                value={comparison.type}
                options={optionsOf(TYPE_CHOICES)}
              />
              <StrengthSelect value={comparison.strength} />
              {lead && (
                <a
                  href={`/${league.id}${imagePath}`}
                  className="text-button h-9 justify-self-start text-sm sm:ml-auto"
                >
                  Share image
                </a>
              )}
            </Controls>
          )}
          {absent.length > 0 && <Note>Played in none of these games: {absent.join(", ")}.</Note>}
        </div>
      </PageHeader>
      {isEmpty ? (
        await suggestions(view, param)
      ) : (
        <>
          {await (subject === "teams" ? teamSections : playerSections)(view, comparison)}
          <TableSection league={league} {...comparison} />
        </>
      )}
    </>
  );
});

export const generateMetadata = page.generateMetadata;
export default page.Page;
