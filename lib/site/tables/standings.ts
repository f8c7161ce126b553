import { z } from "zod";
import { dateParam, seasonParam } from "#lib/boards/params.ts";
import { GAME_FIELDS } from "#lib/boards/play-records.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { fullTeamName } from "#lib/db/directory/names.ts";
import { queryScheduledSeasons, querySeasonOn } from "#lib/db/fixtures/queries.ts";
import { queryStandings } from "#lib/db/fixtures/standings.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { StandingsRow } from "#lib/hockey/standings/table.ts";
import { caveatsOf, describePoints } from "#lib/hockey/standings/words.ts";
import type { SeasonTable } from "./season-table.ts";

const filters = z.object({
  season: seasonParam
    .optional()
    .describe("A season such as 2023-24. The latest, or the one that holds `to`."),
  to: dateParam.optional().describe("The table as it stood after this day's games, as YYYY-MM-DD."),
});

const count = (what: string) => z.int().describe(what);
const rank = (where: string) =>
  z.int().nullable().describe(`Its place in its ${where}. Blank if it has none.`);

const row = z.object({
  team: z.string().describe("The team's abbreviation that season."),
  conference: z.string().nullable().describe("Blank in a season without conferences."),
  division: z.string().nullable().describe("Blank in a season whose format is not described."),
  gp: count("Regular-season games played."),
  points: count("Standings points, by the league's own system."),
  regulation_wins: count("Games won without overtime."),
  division_rank: rank("division"),
  league_rank: count("Its place in the league, after tie-breaks."),
  first_round_opponent: z
    .string()
    .nullable()
    .describe("Whom it would meet if the season ended here. Blank outside a playoff place."),
  conference_rank: rank("conference"),
  wild_card: z.int().nullable().describe("Which of its conference's wild cards it holds, from 1."),
  wins: count("Games won in any way."),
  losses: count("Games lost for no point."),
  ot_losses: count("Games lost in overtime or a shootout, for a point."),
  regulation_and_overtime_wins: count("Games won without a shootout."),
  goals_for: count("Goals scored. A shootout won counts as one."),
  goals_against: count("Goals allowed. A shootout lost counts as one."),
  team_id: z.int().describe("The league's id for the team."),
  name: z.string().describe("The team's name that season."),
  season: GAME_FIELDS.season,
});

function recordOf({ team, playoffPlace, ...own }: StandingsRow, season: string): z.infer<typeof row> {
  return {
    team: team.abbrev,
    conference: own.conference,
    division: own.division,
    gp: own.gp,
    points: own.points,
    regulation_wins: own.regulationWins,
    division_rank: own.divisionRank,
    league_rank: own.leagueRank,
    first_round_opponent: playoffPlace?.opponent.abbrev ?? null,
    conference_rank: own.conferenceRank,
    wild_card: playoffPlace?.wildCard ?? null,
    wins: own.wins,
    losses: own.losses,
    ot_losses: own.otLosses,
    regulation_and_overtime_wins: own.regulationAndOvertimeWins,
    goals_for: own.goalsFor,
    goals_against: own.goalsAgainst,
    team_id: team.id,
    name: fullTeamName(team),
    season,
  };
}

export const standings: SeasonTable<typeof filters> = {
  name: "standings",
  summary: "The league's table in its own order, with each team's first-round opponent",
  filters,
  row,
  async read(view, asked) {
    await checkGameFilters(view, asked, await queryScheduledSeasons(view));
    const season = asked.season ?? (await querySeasonOn(view, asked.to ?? view.snapshot.lastGameDate));
    const { schedule, date, rows } = await queryStandings(view, season, asked.to);
    return {
      rows: rows.map((each) => recordOf(each, seasonLabel(season))),
      about: {
        standingsDate: date,
        pointsSystem: describePoints(view.league),
        caveats: caveatsOf({ schedule, date, rows }),
      },
    };
  },
};
