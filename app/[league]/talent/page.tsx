import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { type Query, readIds, readSeason, seasonsOf } from "#app/_shared/query.ts";
import { SERIES_COLOR_COUNT, seriesColor } from "#components/charts/colors.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { PlayerPicker } from "#components/search/player-picker.tsx";
import { EnvironmentFigures } from "#components/talent/environment-figures.tsx";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { TalentTable } from "#components/talent/talent-table.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { queryEnvironment, queryTalentStandings, queryTrajectories } from "#lib/db/scoring/talent.ts";
import type { Role } from "#lib/ekf/settings.ts";
import { oddsEffect, type TalentStanding } from "#lib/ekf/trajectory.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";

export const generateMetadata = leagueTitle(
  "Talent",
  "Finishing and saving talent over time, with its uncertainty.",
);

const PANELS = [
  { role: "shooter", param: "shooters", title: "Finishers", kind: "skater", add: "Add a skater" },
  { role: "goalie", param: "goalies", title: "Goalies", kind: "goalie", add: "Add a goalie" },
] as const;

const LEADERS_LISTED = 100;

/** Ranked by the low end of their range, which a lucky few weeks cannot raise far, and drawn up to `season`. */
async function leadersOf(view: LeagueView, standings: TalentStanding[], season: Season) {
  const surest = standings
    .toSorted((a, b) => oddsEffect(b).low - oddsEffect(a).low)
    .slice(0, SERIES_COLOR_COUNT);
  const ids = surest.sort((a, b) => b.mean - a.mean).map(({ id }) => id);
  return (await queryTrajectories(view, ids)).map((player) => ({
    ...player,
    points: player.points.filter((point) => point.season <= season),
  }));
}

async function loadPanel(
  view: LeagueView,
  panel: (typeof PANELS)[number],
  season: Season,
  everyone: TalentStanding[],
  query: Query,
) {
  const inRole = ({ role }: { role: Role }) => role === panel.role;
  const standings = everyone.filter(inRole).slice(0, LEADERS_LISTED);
  const chosen = (await queryTrajectories(view, readIds(query[panel.param], SERIES_COLOR_COUNT))).filter(
    inRole,
  );
  if (chosen.length > 0)
    return { ...panel, standings, trajectories: chosen, lede: "Your choice, through every season loaded." };
  const lede = `The surest bets after ${seasonLabel(season)}, picked by the low end of their likely range. Search to see anyone else.`;
  return { ...panel, standings, trajectories: await leadersOf(view, standings, season), lede };
}

export default leaguePage(async ({ view, league, query }) => {
  const seasons = seasonsOf(view.snapshot);
  const season = readSeason(query.season, seasons);
  const everyone = await queryTalentStandings(view, season);
  const panels = [
    await loadPanel(view, PANELS[0], season, everyone, query),
    await loadPanel(view, PANELS[1], season, everyone, query),
  ];
  const environment = await queryEnvironment(view);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} talent`}
        title="Who can really finish, and who can really stop them"
        lede="A hot month is mostly luck. The model keeps a running estimate of every shooter and goalie, nudged by each shot, and says how sure it is."
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={season} clears={PANELS.map(({ param }) => param)} />
        </Controls>
      </PageHeader>
      {panels.map(({ role, param, title, kind, add, lede, trajectories }) => (
        <Section key={role} id={param} title={title} lede={lede}>
          <TalentFigure
            trajectories={trajectories}
            aside={
              <PlayerPicker
                league={league.id}
                kinds={[kind]}
                name={param}
                label={add}
                max={SERIES_COLOR_COUNT}
                chosen={trajectories.map(({ id, name }, i) => ({ id, name, color: seriesColor(i) }))}
              />
            }
          />
        </Section>
      ))}
      <Section
        title={`The best of ${seasonLabel(season)}`}
        lede="Players who appeared that season, by their estimate after its last game. Where ranges overlap, the order means little."
        more={{ href: `/${league.id}/methods/ageing#the-next-season-slope`, label: "How much of it lasts?" }}
      >
        <Columns>
          {panels.map(({ role, title, standings }) => (
            <TalentTable
              key={role}
              league={league}
              role={role}
              standings={standings}
              label={`${title} by talent, ${seasonLabel(season)}`}
            />
          ))}
        </Columns>
      </Section>
      <Section
        id="environment"
        title="The league environment"
        lede="When the whole league scores more, goals alone cannot say whether shooters improved or goalies slipped. That change is kept apart as the environment, so talent is always measured against the league of its day."
      >
        <EnvironmentFigures league={league} days={environment} />
      </Section>
    </>
  );
});
