// How the odds moved through a season.

import { extent, greatest, max, sort } from "d3-array";
import { COLORS, SERIES_COLOR_COUNT, seriesColor } from "#components/charts/colors.ts";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { RUNS } from "#lib/forecasts/season/draws.ts";
import { dayAtShare, type OddsHistory } from "#lib/forecasts/season/history.ts";
import {
  favouriteOf,
  formatSimulated,
  formatStageChance,
  hasWonTitle,
  settled,
  type TeamOdds,
  titleChance,
} from "#lib/forecasts/season/odds.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { Clubs } from "./clubs.ts";

const DAYS = { format: "date" } as const;
const PLAYOFFS = { label: "Chance of the playoffs", format: "percent0", domain: [0, 1] } as const;
const POINTS = { label: "Projected points", format: "integer" } as const;
/** A chart of many teams draws about this many days of each, to keep the page light. */
const MOST_DAYS = 60;

/** The days up to the regular season's last. */
function regularSeason(history: OddsHistory): OddsHistory {
  const end = dayAtShare(history, 1);
  return end ? history.slice(0, history.indexOf(end) + 1) : history;
}

function thinned(history: OddsHistory): OddsHistory {
  const stride = Math.ceil(history.length / MOST_DAYS);
  return history.filter((_, at) => at % stride === 0 || at === history.length - 1);
}

function courseOf(history: OddsHistory, teamId: number) {
  return history.flatMap((day) =>
    day.teams.filter((team) => team.teamId === teamId).map((team) => ({ ...team, date: day.date })),
  );
}

interface GroupProps {
  id: string;
  name: string;
  teamIds: readonly number[];
  history: OddsHistory;
  clubs: Clubs;
}

/** A division's playoff chances or, with no playoff format, its projected points. Those that moved most are in colour. */
export function RaceFigure({ id, name, teamIds, history, clubs }: GroupProps) {
  const days = thinned(regularSeason(history));
  const hasPlayoffs = days.every(({ teams }) => teams[0].stages.length > 0);
  const figureOf = (team: TeamOdds) => (hasPlayoffs ? team.stages[0] : team.points);
  const moves = teamIds.map((teamId) => {
    const course = courseOf(days, teamId);
    const [first, last] = [course[0], course[course.length - 1]];
    const [low = 0, high = 0] = extent(course, figureOf);
    return { course, first, last, rise: figureOf(last) - figureOf(first), swing: high - low };
  });
  const ranked = sort(moves, ({ swing }) => -swing);
  const { first, last, rise } = greatest(moves, (move) => Math.abs(move.rise)) ?? moves[0];
  function story() {
    const moved = rise < 0 ? "fell" : "rose";
    if (!hasPlayoffs)
      return `${moved} from ${formatNumber(first.points)} points to ${formatNumber(last.points)}`;
    if (settled(last) === null)
      return `${moved} from ${formatStageChance(first)} to ${formatStageChance(last)}`;
    return `${settled(last) ? "made it" : "missed out"}, after starting at ${formatStageChance(first)}`;
  }
  return (
    <LineFigure
      id={id}
      title={`${clubs[last.teamId].name} ${story()}`}
      subtitle={`${name}: each team's ${hasPlayoffs ? "chance of the playoffs" : "projected points"}`}
      label={`${name}: ${hasPlayoffs ? "playoff chances" : "projected points"} through the season`}
      height={Math.max(300, 17 * teamIds.length)}
      x={DAYS}
      y={hasPlayoffs ? PLAYOFFS : POINTS}
      series={ranked
        .map(({ course, last }, at) => ({
          label: last.abbrev,
          color:
            at < SERIES_COLOR_COUNT - 1 || ranked.length <= SERIES_COLOR_COUNT
              ? seriesColor(at)
              : COLORS.faint,
          points: course.map((team) => ({ x: team.date, y: figureOf(team) })),
        }))
        .reverse()}
    />
  );
}

/** The teams whose chance of the title has been highest. */
export function TitleFigure({ history, clubs }: Pick<GroupProps, "history" | "clubs">) {
  const courses = sort(
    history[0].teams.map(({ teamId }) => courseOf(history, teamId)),
    (course) => -(max(course, titleChance) ?? 0),
  ).slice(0, SERIES_COLOR_COUNT);
  const favourites = history.map(({ teams }) => favouriteOf(teams)?.teamId);
  const [first, last] = [favourites[0], favourites.at(-1)].map((teamId) => clubs[teamId ?? 0].name);
  const isWon = history.at(-1)?.teams.some(hasWonTitle);
  const ending =
    first === last
      ? isWon
        ? "and won"
        : "and still are"
      : isWon
        ? `but ${last} won`
        : `but now ${last} are`;
  return (
    <LineFigure
      id="title"
      title={`${first} began as favourites, ${ending}`}
      subtitle={`The chance of the title, for the ${courses.length} teams whose chance has been highest`}
      label="Title chances through the season"
      x={DAYS}
      y={{ label: "Chance of the title", format: "percent1", zero: true }}
      series={courses.map((course) => ({
        label: clubs[course[0].teamId].name,
        shortLabel: course[0].abbrev,
        points: course.map((team) => ({ x: team.date, y: titleChance(team) })),
      }))}
    />
  );
}

function describeCourse(name: string, course: ReturnType<typeof courseOf>): string {
  const [first, now] = [course[0], course[course.length - 1]];
  if (hasWonTitle(now))
    return `${name} won the title, after starting the season at ${formatSimulated(titleChance(first))}`;
  if (settled(now))
    return `${name} made the playoffs, after starting the season at ${formatStageChance(first)}`;
  if (!now.out)
    return `${name}: the chance of the playoffs is ${formatStageChance(now)}, from ${formatStageChance(first)} at the start`;
  const peak = greatest(course, ({ stages }) => stages[0]) ?? first;
  return `${name} missed the playoffs; their chance peaked at ${formatStageChance(peak)} on ${formatDate(peak.date, "day")}`;
}

/** One team's chances and projected points, for its own page. */
export function TeamOddsFigures({
  history,
  teamId,
  name,
}: {
  history: OddsHistory;
  teamId: number;
  name: string;
}) {
  const days = courseOf(history, teamId).filter(({ stages }) => stages.length > 0);
  // It ends on the day that the team went out.
  const course = days.filter((_, at) => !days[at - 1]?.out);
  const regular = courseOf(regularSeason(history), teamId);
  if (regular.length === 0) return null;
  const [first, last] = [regular[0], regular[regular.length - 1]];
  return (
    <Columns>
      {course.length > 0 && (
        <LineFigure
          id="playoff-odds"
          title={describeCourse(name, course)}
          subtitle={`After each day's games, from ${formatNumber(RUNS)} simulated seasons`}
          label={`${name}: chances of the playoffs and the title through the season`}
          height={300}
          x={DAYS}
          y={{ ...PLAYOFFS, label: "Chance" }}
          series={[
            { label: "Playoffs", points: course.map((day) => ({ x: day.date, y: day.stages[0] })) },
            { label: "Title", points: course.map((day) => ({ x: day.date, y: titleChance(day) })) },
          ]}
        />
      )}
      <LineFigure
        id="projected-points"
        title={`${name} ${last.gamesLeft > 0 ? "are heading for" : "have"} ${formatNumber(last.points)} points, against ${formatNumber(first.points)} projected at the start`}
        subtitle="Projected final points. The band holds 8 in 10 simulated seasons."
        label={`${name}: projected points through the season`}
        height={300}
        x={DAYS}
        y={POINTS}
        series={[
          {
            label: "Projected points",
            points: regular.map((day) => ({
              x: day.date,
              y: day.points,
              low: day.pointsLow,
              high: day.pointsHigh,
            })),
          },
        ]}
      />
    </Columns>
  );
}
