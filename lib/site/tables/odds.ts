import { range } from "d3-array";
import { z } from "zod";
import { gameFilters } from "#lib/boards/filters.ts";
import { FilterError, seasonParam } from "#lib/boards/params.ts";
import { asFlag, flagField, GAME_FIELDS } from "#lib/boards/play-records.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import { querySchedule } from "#lib/db/fixtures/queries.ts";
import { queryOddsHistory, queryOddsSeasons } from "#lib/db/odds/queries.ts";
import { RUNS } from "#lib/forecasts/season/draws.ts";
import { settled, type TeamOdds } from "#lib/forecasts/season/odds.ts";
import { formatNumber } from "#lib/format/format.ts";
import { addDays, dayNumber } from "#lib/hockey/days.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { SeasonTable } from "./season-table.ts";

const filters = z.object({
  season: seasonParam
    .optional()
    .describe("A season such as 2023-24. The latest that had begun by `to`, unless given."),
  from: gameFilters.shape.from.describe("The first day to list, as YYYY-MM-DD."),
  to: gameFilters.shape.to.describe("The last day to list, as YYYY-MM-DD."),
  team: gameFilters.shape.team,
});

const chance = (of: string) => z.number().nullable().describe(`The chance of ${of}.`);

const row = z.object({
  date: z
    .string()
    .describe("The row is as things stood after this day's games. The first is the eve of the season."),
  team: z.string().describe("Its abbreviation."),
  points_now: z.int().describe("Standings points so far."),
  gp: z.int().describe("Regular-season games played so far."),
  points: z.number().describe(`Projected final points: the mean of ${formatNumber(RUNS)} simulated seasons.`),
  points_low: z.int().describe("The low end of an 80% range."),
  points_high: z.int().describe("The high end."),
  playoffs: chance("the playoffs. Every chance is blank in a season with no playoff format"),
  title: chance("winning the title"),
  round_2: chance("reaching the second round"),
  round_3: chance("reaching the third round, if there is one"),
  round_4: chance("reaching the fourth round, if there is one"),
  clinched: flagField
    .nullable()
    .describe("1 once a playoff place is certain, 0 once it is impossible; otherwise blank."),
  games_left: z.int().describe("Regular-season games still to play."),
  season: GAME_FIELDS.season,
  team_id: z.int().describe("The league's id for the team."),
});

function recordOf(date: string, season: string, team: TeamOdds): z.infer<typeof row> {
  const [playoffs = null, round_2 = null, round_3 = null, round_4 = null] = team.stages.slice(0, -1);
  const clinched = settled(team);
  return {
    date,
    team: team.abbrev,
    points_now: team.pointsNow,
    gp: team.gp,
    points: team.points,
    points_low: team.pointsLow,
    points_high: team.pointsHigh,
    playoffs,
    title: team.stages.at(-1) ?? null,
    round_2,
    round_3,
    round_4,
    clinched: clinched === null ? null : asFlag(clinched),
    games_left: team.gamesLeft,
    season,
    team_id: team.teamId,
  };
}

export const odds: SeasonTable<typeof filters> = {
  name: "odds",
  summary: "Each team's projected points and playoff chances, on every day of a season",
  filters,
  row,
  async read(view, { from, to, team, ...asked }) {
    const seasons = await queryOddsSeasons(view);
    await checkGameFilters(
      view,
      { ...asked, from, to, team },
      seasons.map(({ season }) => season),
    );
    const chosen =
      asked.season !== undefined
        ? seasons.find(({ season }) => season === asked.season)
        : from && !to
          ? seasons.find(({ last }) => last >= from)
          : (seasons.findLast(({ first }) => !to || first <= to) ?? seasons.at(0));
    if (!chosen) return { rows: [] };
    const { season, first, last } = chosen;
    if (to && to < first)
      throw new FilterError("to", `must not be before ${first}, the eve of ${seasonLabel(season)}`);

    const franchise = team && (await teamNames(view)).find(team)?.franchise;
    const { teams } = await querySchedule(view, season);
    const ids = teams.filter((each) => !team || each.franchise === franchise).map(({ id }) => id);
    const history = await queryOddsHistory(view, season, to);
    // A day with no games repeats the one before.
    const rows = range(dayNumber(last) - dayNumber(first) + 1)
      .map((days) => addDays(first, days))
      .filter((date) => date >= (from ?? first) && date <= (to ?? last))
      .flatMap((date) =>
        (history.findLast((day) => day.date <= date)?.teams ?? [])
          .filter(({ teamId }) => ids.includes(teamId))
          .map((own) => recordOf(date, seasonLabel(season), own)),
      );
    return { rows, about: { season: seasonLabel(season) } };
  },
};
