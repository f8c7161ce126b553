import { sum } from "d3-array";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { describeScope } from "#components/board/board-words.ts";
import { metricsFor, RATES } from "#lib/boards/catalogue.ts";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { adjustedBy } from "#lib/boards/xg-options.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { queryByGame, queryBySeason, queryGameRows, queryTotals } from "#lib/db/boards/splits.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import { queryGameSummaries } from "#lib/db/games/game-summaries.ts";
import { readPublished } from "#lib/db/published.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { isContested } from "#lib/totals/game-shots.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

const EVERYTHING = { ...DEFAULT_FILTERS, columns: ["all"], sort: "name", limit: 1000 };
const board = (subject, filters) =>
  site.read((view) => queryBoard(view, subject, { ...EVERYTHING, ...filters }));

/** Each metric that the catalogue prints as one column less another, as the three ids. */
function subtractionsOf(subject) {
  const metrics = metricsFor(subject, LEAGUES.demo);
  const idOf = (label) => metrics.find((metric) => metric.label === label)?.id;
  return metrics
    .flatMap(({ id, label, formula }) =>
      [label, formula.split("; for a team, ").at(subject === "teams" ? -1 : 0)].map((text) => [
        id,
        ...text.split(" − ").map(idOf),
      ]),
    )
    .filter((ids) => ids.length === 3 && ids.every(Boolean));
}

const ABOVE_EXPECTED = {
  skaters: [
    ["gax", "goals", "ixg"],
    ["goal_diff_above_expected", "goal_diff", "xg_diff"],
  ],
  goalies: [
    ["gsax", "xga", "ga"],
    ["gsax_on_goal", "xga_on_goal", "ga"],
  ],
  teams: [
    ["gax", "gf", "xgf"],
    ["gsax", "xga", "ga"],
    ["goal_diff_above_expected", "goal_diff", "xg_diff"],
  ],
};

const TABLES = { queryBoard, queryTotals, queryBySeason, queryByGame };

const anyOptions = fc.record({
  variant: fc.constantFrom(undefined, ...VARIANTS),
  flurry: fc.boolean(),
  scoreVenue: fc.boolean(),
  strength: fc.constantFrom(...STRENGTHS),
  rate: fc.constantFrom(...RATES),
  venue: fc.constantFrom(undefined, "home"),
});

describe.each(SUBJECTS)("%s", (subject) => {
  test("every difference in the catalogue subtracts, in every table and under any options", async () => {
    const subtractions = subtractionsOf(subject);
    expect(subtractions).toEqual(expect.arrayContaining(ABOVE_EXPECTED[subject]));
    const columns = [...new Set(subtractions.flat())];
    const subtracts = async (options, table) => {
      const { rows } = await site.read((view) =>
        TABLES[table](view, subject, { ...EVERYTHING, ...options, columns }),
      );
      const gaps = subtractions.flatMap(([difference, from, less]) =>
        rows
          .filter(({ values }) => values[difference] !== null)
          .map(({ values }) => Math.abs(values[from] - values[less] - values[difference])),
      );
      expect(gaps.length).toBeGreaterThan(0);
      expect(Math.max(...gaps)).toBeLessThan(2e-6);
    };
    const anyTable = fc.constantFrom(...Object.keys(TABLES));
    await fc.assert(fc.asyncProperty(anyOptions, anyTable, subtracts), { seed: 4, numRuns: 40 });
  });

  test.each(["all", "pp"])(
    "at %s, an option is claimed for exactly the columns that it moves",
    async (strength) => {
      const plain = await board(subject, { strength });
      const choices = [{ flurry: true }, { scoreVenue: true }, ...VARIANTS.map((variant) => ({ variant }))];
      for (const choice of choices) {
        const { rows, columns, filters } = await board(subject, { strength, ...choice });
        const moved = columns.filter(({ id }) =>
          rows.some((row, i) => row.values[id] !== plain.rows[i].values[id]),
        );
        expect(adjustedBy(columns, filters)[Object.keys(choice)[0]], JSON.stringify(choice)).toEqual(moved);
      }
    },
  );
});

test("a caption names the columns that were adjusted, and claims nothing else", async () => {
  const options = { flurry: true, scoreVenue: true, variant: "unadjusted" };
  const caption = async (subject, columns) => describeScope(await board(subject, { ...options, columns }));
  expect(await caption("skaters", ["goals", "gax", "cf"])).toBe(
    "2021-22 regular season, all situations, xG for average shooters and goalies. Flurry-adjusted: GAx. Adjusted for score and venue: CF.",
  );
  expect(await caption("goalies", ["wins", "gsax_on_goal"])).toBe("2021-22 regular season, all situations.");
});

test.each([
  ["skaters", "ixg", "goalie_adj"],
  ["skaters", "xgf", "shooter_adj"],
  ["goalies", "xga", "shooter_adj"],
  ["teams", "gax", "shooter_adj"],
])("by default, %s' %s is %s", async (subject, id, variant) => {
  const [usual, named] = [
    await board(subject, { columns: [id] }),
    await board(subject, { columns: [id], variant }),
  ];
  expect(usual.rows).toEqual(named.rows);
});

test.each([undefined, "fully_adj"])("a game has one xG score, with variant %s", (variant) =>
  site.read(async (view) => {
    const log = await queryByGame(view, "teams", { season: "all", type: "all", columns: ["xgf"], variant });
    const cards = await queryGameSummaries(view, { variant });
    const pulled = log.rows.filter(({ values, xgScore }) => values.xgf > xgScore.own + 0.01);
    expect(pulled.length).toBeGreaterThan(0);
    for (const row of [...pulled.slice(0, 3), log.rows[0]]) {
      const side = row.isHome ? "home" : "away";
      const { summary, shots } = await queryGameDetail(view, row.gameId, variant);
      const own = shots.filter((shot) => shot.side === side);
      const goalies = (await queryGameRows(view, "goalies", row, { columns: ["xga"], variant })).rows;
      for (const score of [
        summary[side].xg,
        cards.find(({ id }) => id === row.gameId)[side].xg,
        sum(own.filter(isContested), ({ xg }) => xg),
        sum(goalies, ({ isHome, values }) => (isHome === row.isHome ? 0 : values.xga)),
      ]) {
        expect(score).toBeCloseTo(row.xgScore.own, 5);
      }
      expect(sum(own, ({ xg }) => xg)).toBeCloseTo(row.values.xgf, 5);
    }
  }),
);

describe("what a league does not record", () => {
  const read = (recordedFrom, query, subject, filters) =>
    readPublished(site.db, { ...LEAGUES.demo, recordedFrom }, (view) =>
      query(view, subject, { ...EVERYTHING, ...filters }),
    );
  const blankIn = ({ columns, rows }) =>
    columns
      .flatMap(({ id, group }) => (["ratings", "war"].includes(group) ? [] : id))
      .filter((id) => rows.every(({ values }) => values[id] === null));
  const { hits, blocks, ...neverRecorded } = LEAGUES.pwhl.recordedFrom;

  test.each(RATES)("is blank in %s, with whatever derives from it, and has no percentile", async (rate) => {
    const skaters = await read(neverRecorded, queryBoard, "skaters", { rate });
    expect(blankIn(skaters)).toEqual(["penalties_drawn", "penalty_diff", "giveaways", "takeaways"]);
    expect(skaters.rows[0].percentiles).toMatchObject({ penalty_diff: null, giveaways: null });
    expect(blankIn(await read(neverRecorded, queryBoard, "teams", { rate }))).toEqual([
      "giveaways",
      "takeaways",
    ]);
  });

  test("is not what a preset sorts by", async () => {
    const physical = { preset: "physical", columns: undefined, sort: undefined };
    expect((await read(neverRecorded, queryBoard, "skaters", physical)).filters.sort).toBe("hits");
  });

  test("is blank until the day it begins, and its rate counts only the games since", async () => {
    const from = site.games.filter(({ season }) => season === 2021)[12].date;
    const columns = ["hits", "gf"];
    const log = await read({ hits: from }, queryByGame, "teams", { columns });
    for (const { date, values } of log.rows) expect(values.hits === null).toBe(date < from);
    const column = async (id, recordedFrom, dates) =>
      (await read(recordedFrom, queryBoard, "teams", { columns, rate: "per60", ...dates })).rows.map(
        ({ values }) => values[id],
      );
    expect(await column("hits", { hits: from })).toEqual(await column("hits", {}, { from }));
    expect(await column("gf", { hits: from })).toEqual(await column("gf", {}));
  });
});
