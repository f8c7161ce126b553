import { afterAll, beforeAll, expect, test } from "vitest";
import { MAX_CSV_ROWS } from "#app/api/v1/paging.ts";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { queryGamePage } from "#lib/db/games/game-list.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

test("the longest list of games gives each side its own xG", async () => {
  // Copies of one game, in which each side's only shot is worth a multiple of the copy's id.
  await site.context.db.execute(`
    insert into scored_games
    select copy.* from generate_series(1, ${MAX_CSV_ROWS}) id,
      jsonb_populate_record(
        (select game from scored_games game where type = 'regular' limit 1),
        jsonb_build_object('game_id', id, 'date', '2100-01-01')
      ) copy`);
  await site.context.db.execute(`
    insert into shots
    select copy.* from scored_games game,
      lateral (values (game.home_team_id, 1), (game.away_team_id, 2)) side (team_id, times),
      jsonb_populate_record(
        (select shot from shots shot where kind = 'modelled' limit 1),
        jsonb_build_object('game_id', game.game_id, 'team_id', side.team_id, 'is_home', times = 1, 'xg_shooter_adj', times * game.game_id)
      ) copy
    where game.date = '2100-01-01'`);
  const { summaries } = await site.read((view) =>
    queryGamePage(view, { ...DEFAULT_FILTERS, season: "all" }, { offset: 0, limit: MAX_CSV_ROWS }),
  );
  expect(summaries).toHaveLength(MAX_CSV_ROWS);
  expect(summaries.filter(({ id, home, away }) => home.xg !== id || away.xg !== 2 * id)).toEqual([]);
});
