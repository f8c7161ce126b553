import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { SERIES_COLOR_COUNT, seriesColor } from "#components/charts/colors.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { PlayerPicker } from "#components/search/player-picker.tsx";
import { EnvironmentFigures } from "#components/talent/environment-figures.tsx";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { TalentTable } from "#components/talent/talent-table.tsx";
import { playerNames } from "#lib/db/directory/names.ts";
import { seasonsBegunBy } from "#lib/db/published.ts";
import { queryEnvironment, queryTalentStandings, queryTrajectories } from "#lib/db/scoring/talent.ts";
import { oddsEffect, type TalentStanding } from "#lib/ekf/trajectory.ts";
import { formatDate } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

export const generateMetadata = leagueTitle(
  "Talent",
  "Finishing and saving talent over time, with its uncertainty.",
);

const PANELS = [
  { role: "shooter", param: "shooters", title: "Finishers", kind: "skater", add: "Add a skater" },
  { role: "goalie", param: "goalies", title: "Goalies", kind: "goalie", add: "Add a goalie" },
] as const;

const LEADERS_LISTED = 100;

/** Ranked by the low end of their range, which a lucky few weeks cannot raise far. */
function surestOf(standings: TalentStanding[]): TalentStanding[] {
  return standings
    .toSorted((a, b) => oddsEffect(b).low - oddsEffect(a).low)
    .slice(0, SERIES_COLOR_COUNT)
    .sort((a, b) => b.mean - a.mean);
}

/** The season and the day that the page stands at. `when` is that moment in words. */
function readMoment({ view: { snapshot }, read }: PageContext) {
  const asked = read.day("to");
  const isTooEarly = seasonsBegunBy(snapshot, asked).length === 0;
  if (isTooEarly) read.refuse("to", "is before the first game loaded");
  const to = isTooEarly ? undefined : asked;
  const seasons = seasonsBegunBy(snapshot, to);
  const season = read.season(seasons);
  const isCutShort = snapshot.seasons.some((each) => each.season === season && to && to < each.lastDate);
  const day = isCutShort ? to : undefined;
  // The latest season may not have ended.
  const lastDay = day ?? (season === snapshot.seasons.at(-1)?.season ? snapshot.lastGameDate : undefined);
  const when = lastDay ? formatDate(lastDay) : `the end of ${seasonLabel(season)}`;
  return { seasons, season, to, day, when };
}

async function loadPanel(
  { view, read }: PageContext,
  panel: (typeof PANELS)[number],
  { season, day, when }: ReturnType<typeof readMoment>,
  everyone: TalentStanding[],
) {
  const standings = everyone.filter(({ role }) => role === panel.role).slice(0, LEADERS_LISTED);
  const leaders = surestOf(standings);
  const isOwn = read.query[panel.param] !== undefined;
  const asked = read.players(panel.param, await playerNames(view), SERIES_COLOR_COUNT);
  const inRole = asked.filter(({ position }) => (position === "G") === (panel.role === "goalie"));
  if (inRole.length < asked.length)
    read.notices.add("Skaters and goalies are charted apart, so some of those named are left out.");
  const players = isOwn ? inRole : leaders;
  const trajectories = await queryTrajectories(
    view,
    players.map(({ id }) => id),
    season,
    day,
  );
  const chosen = players.map(({ id, distinctName: name }) => {
    const at = trajectories.findIndex((drawn) => drawn.id === id);
    return { id, name, color: at < 0 ? undefined : seriesColor(at) };
  });
  const lede = isOwn
    ? `Your choice, to ${when}.`
    : `The players we are surest are good, as of ${when}. Search to see anyone else.`;
  const undrawn = chosen.filter(({ color }) => !color).map(({ name }) => name);
  return { ...panel, standings, trajectories, chosen, undrawn, spare: leaders.map(({ id }) => id), lede };
}

export default leaguePage(async (context) => {
  const { view, league } = context;
  const moment = readMoment(context);
  const { seasons, season, to, day, when } = moment;
  const played = `${seasonLabel(season)}${day ? `, to ${when}` : ""}`;
  const everyone = await queryTalentStandings(view, season, day);
  const panels = [
    await loadPanel(context, PANELS[0], moment, everyone),
    await loadPanel(context, PANELS[1], moment, everyone),
  ];
  const best = panels.flatMap(({ standings }) => standings[0]?.distinctName ?? []);
  const environment = await queryEnvironment(view, to);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} talent`}
        title="Who can really finish, and who can really stop them"
        lede="A hot month is mostly luck. These ratings go by every shot of a career, and say how sure they are."
        answer={
          best.length === 2
            ? `${best[0]} rates as the best finisher, and ${best[1]} as the best goalie`
            : null
        }
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={season} />
          <UrlInput type="date" name="to" label="To" value={to ?? ""} />
        </Controls>
      </PageHeader>
      {panels.map(({ role, param, title, kind, add, lede, trajectories, chosen, undrawn, spare }) => (
        <Section key={role} id={param} title={title} lede={lede}>
          <div className="space-y-5">
            <TalentFigure trajectories={trajectories} />
            <PlayerPicker
              league={league.id}
              kinds={[kind]}
              name={param}
              label={add}
              max={SERIES_COLOR_COUNT}
              chosen={chosen}
              spare={spare}
            />
            {undrawn.length > 0 && (
              <Note>
                No shots by {when}: {undrawn.join(", ")}.
              </Note>
            )}
          </div>
        </Section>
      ))}
      <Section
        title={`The best of ${played}`}
        lede={`Players who appeared that season, by their estimate as of ${when}. Where ranges overlap, the order means little.`}
        more={{ href: `/${league.id}/methods/ageing#the-next-season-slope`, label: "How much of it lasts?" }}
      >
        <Columns>
          {panels.map(({ role, title, standings }) => (
            <TalentTable
              key={role}
              league={league}
              role={role}
              season={season}
              to={day}
              standings={standings}
              label={`${title} by talent, ${played}`}
            />
          ))}
        </Columns>
      </Section>
      <Section
        id="environment"
        title="Scoring across the league"
        lede="When the whole league scores more, no player should get the credit. So we track that separately, and measure talent against the league of its day."
      >
        <EnvironmentFigures league={league} days={environment} />
      </Section>
    </>
  );
});
