import { sum } from "d3-array";
import { expect, test } from "vitest";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { queryLineBoard } from "#lib/db/ratings/lines.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("ratings of the NHL's 2023-24", ({ read }) => {
  const rated = (query) =>
    read(async (view) =>
      query(
        view,
        (await queryRatedSeasons(view)).find(({ season }) => season === 2023),
      ),
    );

  test("lines hold all but the little of teams' 5v5 play that lacks three forwards and two defenders", async () => {
    const lines = await rated((view, head) =>
      queryLineBoard(view, head, { unit: "line", type: "regular", minToi: 0 }),
    );
    const filters = readFilters("teams", { season: "2023", strength: "5v5", columns: "toi,xgf,cf" });
    const teams = await rated((view) => queryBoard(view, "teams", filters));
    for (const field of ["toi", "xgf", "cf"]) {
      const held =
        sum(lines.ranked, ({ row }) => row.values[field]) / sum(teams.rows, (row) => row.values[field]);
      expect(held).toBeGreaterThan(0.97);
      expect(held).toBeLessThanOrEqual(1);
    }
  });
});
