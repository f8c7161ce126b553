import type { GameFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { cached } from "#lib/db/cache.ts";
import { chunks } from "#lib/db/chunks.ts";
import type { LeagueView } from "#lib/db/published.ts";
import type { Row } from "#lib/format/columns.ts";
import { GAMES_PER_BATCH, type Selection } from "#lib/site/tables/game-table.ts";
import { GAME_TABLES, SEASON_TABLES } from "#lib/site/tables/registry.ts";
import { leagueEndpoint } from "../endpoint.ts";

/** Two seasons of the largest league, with room to spare. Paging counts the rows of them all. */
const MAX_PAGED_GAMES = 3000;

async function countByReading(view: LeagueView, { columns, games, read }: Selection) {
  const at = columns.findIndex(({ name }) => name === "game_id");
  const counts = new Map<number, number>();
  for (const some of chunks(games, GAMES_PER_BATCH)) {
    for (const row of await read(view, some))
      counts.set(Number(row[at]), (counts.get(Number(row[at])) ?? 0) + 1);
  }
  return counts;
}

/** Reads only the games that the page's rows lie in, so that a late page costs no more than the first. */
async function readPage(
  view: LeagueView,
  selection: Selection,
  counts: Map<number, number>,
  { offset, limit }: { offset: number; limit: number },
) {
  const games: Selection["games"] = [];
  let total = 0;
  let skipped = 0;
  for (const game of selection.games) {
    const count = counts.get(game.gameId) ?? 0;
    if (total + count <= offset) skipped += count;
    else if (total < offset + limit) games.push(game);
    total += count;
  }
  const batches: Row[][] = [];
  for (const some of chunks(games, GAMES_PER_BATCH)) batches.push(await selection.read(view, some));
  return { rows: batches.flat().slice(offset - skipped, offset - skipped + limit), total };
}

export const seasonTables = SEASON_TABLES.map(({ name, summary, filters, row, read }) =>
  leagueEndpoint({
    path: `/{league}/${name}`,
    summary,
    query: filters,
    row,
    answer: (view, { query }) => read(view, query),
  }),
);

export const wholeTables = GAME_TABLES.map((table) =>
  leagueEndpoint({
    path: `/{league}/${table.name}`,
    summary: `${table.summary}, in order of play`,
    query: table.filters,
    row: table.row,
    table,
    async answer(view, { query, paging }) {
      const selection = await table.select(view, query);
      if (selection.games.length > MAX_PAGED_GAMES) {
        const { season, from } = query as Partial<GameFilters>;
        throw new FilterError(
          season ? "season" : from ? "from" : "to",
          `covers ${selection.games.length} games, and pages come from at most ${MAX_PAGED_GAMES}; ask for format=csv or format=parquet, with no limit`,
        );
      }
      const counts = await cached(
        view,
        `rows of ${table.name} ${JSON.stringify(query)}`,
        () => selection.count?.(view) ?? countByReading(view, selection),
      );
      const { rows, total } = await readPage(view, selection, counts, paging);
      const header = selection.columns.map(({ name }) => name);
      return {
        rows: rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]]))),
        header,
        total,
      };
    },
  }),
);
