import { z } from "zod";
import type { BoardRow } from "#lib/boards/board.ts";
import { boardFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { checkFilters } from "#lib/db/boards/check-filters.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { metricRowSchema, metricTable } from "#lib/site/tables/metric-table.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { leagueEndpoint } from "../endpoint.ts";

const RANKED = { shape: { rank: z.int() }, of: ({ rank }: BoardRow) => ({ rank }) };

export const boards = SUBJECTS.map((subject) =>
  leagueEndpoint({
    path: `/{league}/${subject}`,
    summary: `The leaderboard of ${subject}`,
    query: boardFilters.omit({ page: true, limit: true }),
    row: metricRowSchema(RANKED),
    async answer(view, { query, paging }) {
      await checkFilters(view, subject, query);
      const board = await queryBoard(view, subject, { ...query, page: paging.page, limit: paging.limit });
      const { season, through, page, limit, ...filters } = board.filters;
      // A web page past the end shows the last one; a program is told that there is no more.
      const rows = page === paging.page ? board.rows : [];
      const table = metricTable(view, subject, query, { ...board, rows }, RANKED);
      const settled = { season: seasonLabel(season), through: seasonLabel(through), ...filters };
      return {
        ...table,
        total: board.total,
        about: { ...table.about, filters: settled, sample: board.sample, coverage: board.coverage },
      };
    },
  }),
);
