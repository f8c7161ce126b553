import { z } from "zod";
import { readId } from "#app/_shared/query.ts";
import { everyGameFilters, metricFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { checkFilters, checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { queryGameRows } from "#lib/db/boards/splits.ts";
import { queryGamePage, queryOneGame } from "#lib/db/games/game-list.ts";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import { BY_GAME, BY_TEAM_GAME, metricRowSchema, metricTable } from "#lib/site/tables/metric-table.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { GameSummary } from "#lib/totals/game-summary.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { leagueEndpoint, NotFound } from "../endpoint.ts";

function gameRecord({ id, date, type, ending, home, away }: GameSummary) {
  return {
    game_id: id,
    date,
    game_type: type,
    ending,
    home: home.abbrev,
    away: away.abbrev,
    home_score: home.score,
    away_score: away.score,
    home_xg: roundTo(home.xg, 6),
    away_xg: roundTo(away.xg, 6),
  };
}

export const games = leagueEndpoint({
  path: "/{league}/games",
  summary: "Games with their scores and expected goals, latest first",
  query: everyGameFilters.extend({ variant: metricFilters.shape.variant }),
  row: z.object({
    game_id: z.int(),
    date: z.iso.date(),
    game_type: z.enum(GAME_TYPES),
    ending: z.enum(["regulation", "overtime", "shootout"]),
    home: z.string(),
    away: z.string(),
    home_score: z.int(),
    away_score: z.int(),
    home_xg: z.number().describe("The xG score, which leaves out shots at an empty net."),
    away_xg: z.number(),
  }),
  async answer(view, { query, paging }) {
    await checkGameFilters(view, query);
    if (query.venue && !query.team) throw new FilterError("venue", "needs a team");
    const { summaries, total } = await queryGamePage(view, query, paging);
    return { rows: summaries.map(gameRecord), total };
  },
});

export const oneGame = SUBJECTS.map((subject) => {
  const lead = subject === "teams" ? BY_TEAM_GAME : BY_GAME;
  return leagueEndpoint({
    path: subject === "teams" ? "/{league}/games/{id}" : `/{league}/games/{id}/${subject}`,
    summary: `One game's ${subject}, with its result`,
    query: metricFilters,
    row: metricRowSchema(lead),
    async answer(view, { query, path }) {
      const game = await queryOneGame(view, readId(path.id) ?? -1, query.variant);
      if (!game) throw new NotFound(`No ${view.league.name} game has that id.`);
      await checkFilters(view, subject, query);
      const rows = await queryGameRows(view, subject, { gameId: game.id, date: game.date }, query);
      const table = metricTable(view, subject, query, rows, lead);
      return { ...table, about: { ...table.about, game: gameRecord(game) } };
    },
  });
});
