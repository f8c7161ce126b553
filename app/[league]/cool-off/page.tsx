import { least, max } from "d3-array";
import { leagueTitle } from "#app/_shared/league-page.tsx";
import { oddsPage } from "#app/_shared/odds-page.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Section } from "#components/layout/section.tsx";
import { CoolOff, changeOf, type Runner } from "#components/odds/cool-off.tsx";
import { columnOf } from "#components/table/columns.ts";
import { metricIds } from "#lib/boards/catalogue.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryGoalieForecasts } from "#lib/db/odds/goalies.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { pointsPace } from "#lib/forecasts/season/cool-off.ts";
import { oddsOf } from "#lib/forecasts/season/history.ts";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";

export const generateMetadata = leagueTitle(
  "Who will cool off",
  "Each team's and goalie's results so far, beside the forecast for the rest of the season.",
);

const INTRODUCTION = "Results so far, beside the forecast for the rest of the regular season.";
const CAUSES = metricIds("xgf_pct team_sh_pct sv_pct");

/** To the digits shown, so that the change is the difference of the two figures beside it. */
function rounded<Row extends { soFar: number; rest: number }>(row: Row, digits: number): Row {
  return { ...row, soFar: roundTo(row.soFar, digits), rest: roundTo(row.rest, digits) };
}

function goalieFall(goalie: Runner, isPast: boolean): string {
  if (changeOf(goalie) >= 0) return "";
  const [soFar, rest] = [goalie.soFar, goalie.rest].map((share) => formatNumber(share, "save"));
  return `${goalie.name} ${isPast ? "had" : "has"} the furthest to fall, from a save percentage of ${soFar} to ${rest}. `;
}

export default oddsPage(
  { name: "Who will cool off", needsGamesLeft: true, needsGamesPlayed: true },
  async ({ view, league, schedule: { season, format }, day, history, clubs }) => {
    const running = day.teams.filter(({ gp, gamesLeft }) => gp > 0 && gamesLeft > 0);
    if (running.length === 0) {
      const hasBegun = day.teams.some(({ gp }) => gp > 0);
      return {
        title: "Who will cool off",
        lede: INTRODUCTION,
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
    // One length for all, since a season that was cut short leaves teams with different numbers of games.
    const games = format?.gamesPerTeam ?? max(running, ({ gp, gamesLeft }) => gp + gamesLeft) ?? 0;
    const teams = running.map((team) => {
      const latest = oddsOf(history.at(-1), team.teamId);
      return {
        ...causes.rows.find(({ id }) => id === team.teamId)?.values,
        ...rounded(pointsPace(team, games, latest), 0),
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
    const isPast = day.date !== history.at(-1)?.date;
    const isBootstrap = day.date < ((await queryBootstrapEnd(view)) ?? "");
    return {
      title:
        changeOf(team) < 0
          ? `${team.fullName} ${isPast ? "had" : "have"} the furthest to fall`
          : `No team ${isPast ? "was" : "is"} forecast to cool off`,
      lede:
        changeOf(team) < 0
          ? `Their pace ${isPast ? "was" : "is"} ${team.soFar} points a season. From ${isPast ? "there we expected" : "here we expect"} a pace of ${team.rest}.`
          : INTRODUCTION,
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
              isBootstrap={isBootstrap}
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
              lede={`${goalieFall(goalie, isPast)}The forecast rests on a goalie's whole record, and on how hard the shots have been.`}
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
                isBootstrap={isBootstrap}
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
