import { least } from "d3-array";
import { leagueTitle } from "#app/_shared/league-page.tsx";
import { oddsPage } from "#app/_shared/odds-page.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Section } from "#components/layout/section.tsx";
import { CoolOff, changeOf } from "#components/odds/cool-off.tsx";
import { columnOf } from "#components/table/columns.ts";
import { metricIds } from "#lib/boards/catalogue.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryGoalieForecasts } from "#lib/db/odds/goalies.ts";
import { pointsPace } from "#lib/forecasts/season/cool-off.ts";
import { oddsOf } from "#lib/forecasts/season/history.ts";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";

export const generateMetadata = leagueTitle(
  "Who will cool off",
  "Each team's and goalie's results so far, beside the forecast for the rest of the season.",
);

const CAUSES = metricIds("xgf_pct team_sh_pct sv_pct");

/** To the digits shown, so that the change is the difference of the two figures beside it. */
function rounded<Row extends { soFar: number; rest: number }>(row: Row, digits: number): Row {
  return { ...row, soFar: roundTo(row.soFar, digits), rest: roundTo(row.rest, digits) };
}

export default oddsPage(
  { name: "Who will cool off", needsGamesLeft: true, needsGamesPlayed: true },
  async ({ view, league, schedule: { season }, day, history, clubs }) => {
    const running = day.teams.filter(({ gp, gamesLeft }) => gp > 0 && gamesLeft > 0);
    if (running.length === 0) {
      const hasBegun = day.teams.some(({ gp }) => gp > 0);
      return {
        title: "Who will cool off",
        lede: "Results so far, beside the forecast for the rest of the regular season.",
        body: (
          <EmptyState
            title={hasBegun ? "No regular-season games were left to play" : "No games had been played"}
          >
            Choose a day during the regular season.
          </EmptyState>
        ),
      };
    }
    const causes = await queryTotals(view, "teams", { season, to: day.date, columns: CAUSES });
    const teams = running.map((team) => {
      const latest = oddsOf(history.at(-1), team.teamId);
      return {
        ...causes.rows.find(({ id }) => id === team.teamId)?.values,
        ...rounded(pointsPace(team, latest), 0),
        ...clubs[team.teamId],
        label: team.abbrev,
        gp: team.gp,
        weight: (latest?.gp ?? 0) - team.gp,
      };
    });
    const names = await playerNames(view);
    const goalies = (await queryGoalieForecasts(view, season, day.date)).map((goalie) => ({
      ...rounded(goalie, 3),
      label: names.get(goalie.id)?.lastName ?? goalie.name,
      href: playerHref(league.id, goalie.id, `season=${seasonLabel(season)}`),
      average: 1 - goalie.expected / goalie.shots,
      weight: goalie.shotsSince,
    }));
    const [team, goalie] = [least(teams, changeOf) ?? teams[0], least(goalies, changeOf)];
    return {
      title: `${team.fullName} are the likeliest to cool off`,
      lede: `Their pace is ${team.soFar} points a season. From here we expect a pace of ${team.rest}.`,
      body: (
        <>
          <div className="space-y-8">
            <CoolOff
              id="teams"
              heading="Team"
              measure="Points pace"
              definition="The points that a whole season at this rate would bring."
              format="integer"
              changeFormat="signed0"
              runners={teams}
              columns={[
                ...causes.columns.map((metric) => ({ ...columnOf(metric), good: "neither" as const })),
                { id: "gp", label: "GP", name: "Games played", format: "integer" },
              ]}
            />
          </div>
          {goalie && (
            <Section
              id="goalies"
              title="Goalies"
              lede={`${goalie.name} has the furthest to fall, from a save percentage of ${formatNumber(goalie.soFar, "save")} to ${formatNumber(goalie.rest, "save")}. The forecast rests on a goalie's whole record, and on how hard the shots have been.`}
              more={{
                href: `/${league.id}/methods/game-odds#who-will-cool-off`,
                label: "How this is forecast",
              }}
            >
              <CoolOff
                id="goalies"
                heading="Goalie"
                measure="Save %"
                definition="The share of shots on goal stopped."
                format="save"
                changeFormat="signed3"
                runners={goalies}
                columns={[
                  {
                    id: "average",
                    label: "Average goalie",
                    definition: "What an average goalie would have stopped of the same shots.",
                    format: "save",
                  },
                  { id: "shots", label: "Shots", format: "integer" },
                  { id: "team", label: "Team" },
                ]}
              />
            </Section>
          )}
        </>
      ),
    };
  },
);
