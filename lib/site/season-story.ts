// Where a season stands, for the top of the front page.
import { groups } from "d3-array";
import { fullTeamName } from "#lib/db/directory/names.ts";
import { querySeasonOn } from "#lib/db/fixtures/queries.ts";
import { queryStandings } from "#lib/db/fixtures/standings.ts";
import { queryOdds } from "#lib/db/odds/queries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { type DayOdds, favouriteOf, favouriteWords, formatStageChance } from "#lib/forecasts/season/odds.ts";
import { formatCount, upperFirst } from "#lib/format/format.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { Team } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { winsNeeded } from "#lib/hockey/standings/format.ts";
import { finalOf, isRegularSeasonOver, seriesOf } from "#lib/hockey/standings/progress.ts";
import type { StandingsRow } from "#lib/hockey/standings/table.ts";

/** Over all of a league's races. */
const RACE_ROWS = 16;
const TABLE_ROWS = 8;
/** Of a finished season: the semifinals and the final. */
const LAST_SERIES = 3;

/** "the Boston Bruins", but "PWHL Boston", as a team with no nickname yet is called. */
function inSentence(team: Team, league: League): string {
  return team.place === league.name ? fullTeamName(team) : `the ${fullTeamName(team)}`;
}

/** `nameOf` is for a sentence: a headline has no articles. */
export function describeTopOfTable(
  [first, second]: readonly StandingsRow[],
  isOver: boolean,
  nameOf: (team: Team) => string = fullTeamName,
): string {
  if (!first?.gp) return "No games have been played yet";
  const lead = first.points - (second?.points ?? 0);
  const margin = lead > 0 ? `by ${formatCount(lead, "point")}` : "on a tie-break";
  return `${nameOf(first.team)} ${isOver ? "finished first" : "lead the league"} ${margin}`;
}

/** The teams either side of the playoff line wherever places are contested or, with no places, the top of the table. */
function racesOf(
  rows: StandingsRow[],
  { format }: SeasonSchedule,
  odds: DayOdds | undefined,
  isOver: boolean,
) {
  const entries = rows.map(({ team, gp, points, conference, division, playoffPlace }) => {
    const own = odds?.teams.find(({ teamId, stages }) => teamId === team.id && stages.length > 0);
    const chance = own && !isOver ? { value: own.stages[0], text: formatStageChance(own) } : null;
    return { team, gp, points, conference, division, chance, isIn: playoffPlace !== null };
  });
  const playoffs = format?.playoffs;
  if (!playoffs || isOver || !entries.some(({ isIn }) => isIn))
    return [{ name: null, teams: entries.slice(0, TABLE_ROWS), inAbove: null }];

  const byDivision = playoffs.within === "division" && playoffs.wildCards === 0;
  const races = groups(entries, ({ conference, division }) =>
    playoffs.within === "league" ? null : byDivision ? division : conference,
  ).sort(([a], [b]) => String(a).localeCompare(String(b), "en"));
  const reach = Math.ceil(RACE_ROWS / races.length / 2);
  return races.map(([name, teams]) => {
    const places = teams.filter(({ isIn }) => isIn).length;
    const ordered = teams.toSorted(
      (a, b) => (b.chance?.value ?? Number(b.isIn)) - (a.chance?.value ?? Number(a.isIn)),
    );
    const first = Math.max(0, places - reach);
    return { name, teams: ordered.slice(first, places + reach), inAbove: places - first };
  });
}

/** Each team's latest series or, once the title is won, the last few. Latest round first. */
function latestSeries(schedule: SeasonSchedule, odds: DayOdds | undefined, isDecided: boolean) {
  const teamOf = (id: number) => schedule.teams.filter((team) => team.id === id);
  const all =
    odds?.series.flatMap(({ round, highId, lowId, highWins, lowWins, chance, isSet }) => {
      const [high, low] = [...teamOf(highId), ...teamOf(lowId)];
      const sides = [
        { team: high, wins: highWins, chance },
        { team: low, wins: lowWins, chance: 1 - chance },
      ];
      return isSet && low ? [{ round, sides }] : [];
    }) ?? [];
  const played = schedule.format?.playoffs ? seriesOf(schedule) : [];
  const known =
    all.length > 0
      ? all
      : played.map(({ round, sides }) => ({
          round,
          sides: sides.map((side) => ({ ...side, chance: null })),
        }));
  const movedOn = ({ round, sides }: (typeof known)[number]) =>
    known.some(
      (later) =>
        later.round > round && later.sides.some((side) => sides.some(({ team }) => team === side.team)),
    );
  const rounds = schedule.format?.playoffs?.rounds ?? [];
  return (isDecided ? known.slice(-LAST_SERIES) : known.filter((series) => !movedOn(series)))
    .toSorted((a, b) => b.round - a.round)
    .flatMap(({ round, sides }) => {
      if (!rounds[round]) return [];
      const isOver = sides.some(({ wins }) => wins >= winsNeeded(rounds[round]));
      return [{ name: rounds[round].name, isOver, sides }];
    });
}

/** As things stood after the games of `to`, or now. Between seasons, that is how the last one ended. */
export async function querySeasonStory(view: LeagueView, to?: string) {
  const day = to ?? view.snapshot.lastGameDate;
  const season = await querySeasonOn(view, day);
  const { schedule, rows } = await queryStandings(view, season, to);
  const soFar = { ...schedule, games: schedule.games.filter(({ date }) => date <= day) };
  const odds = await queryOdds(view, season, to);
  const isOver = isRegularSeasonOver(schedule);
  const final = finalOf(soFar);
  const topAfter = (named: Team) =>
    `${describeTopOfTable(rows, isOver, (team) => (team === named ? "they" : inSentence(team, view.league)))}.`;
  const favourite = favouriteOf(odds?.teams ?? []);
  const favoured = schedule.teams.find(({ id }) => id === favourite?.teamId);

  function words() {
    if (final) {
      const [winner, loser] = final.sides;
      return {
        headline: `${fullTeamName(winner.team)} are the ${seasonLabel(season)} champions`,
        summary: `They beat ${inSentence(loser.team, view.league)} ${winner.wins}–${loser.wins} in the final. In the regular season, ${topAfter(winner.team)}`,
      };
    }
    if (!favourite || !favoured) return { headline: describeTopOfTable(rows, isOver), summary: "" };
    return {
      headline: favouriteWords(fullTeamName(favoured), favourite),
      summary: upperFirst(topAfter(favoured)),
    };
  }

  return {
    season,
    ...words(),
    stage: final ? "ended" : isOver ? "playoffs" : "regular",
    races: racesOf(rows, schedule, odds, isOver),
    series: isOver ? latestSeries(soFar, odds, final !== undefined) : [],
  } as const;
}

export type SeasonStory = Awaited<ReturnType<typeof querySeasonStory>>;
