import { describe, expect, test } from "vitest";
import { scheduleAsOf } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonFormat, winsNeeded } from "#lib/hockey/standings/format.ts";
import { groupingsOf, groupStandings } from "#lib/hockey/standings/groupings.ts";
import { outcomeOf } from "#lib/hockey/standings/outcomes.ts";
import { Ranking } from "#lib/hockey/standings/ranking.ts";
import { formatMismatch, Seeding } from "#lib/hockey/standings/seeding.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { pickedOpponent, standingsOf } from "#lib/hockey/standings/table.ts";
import { caveatsOf } from "#lib/hockey/standings/words.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { oneTable, scheduleOf } from "./support.ts";

const { nhl, pwhl } = LEAGUES;
const orderOf = (lines, format = null) =>
  standingsOf(scheduleOf(format, lines), nhl)
    .map(({ team }) => team.abbrev)
    .join(" ");

describe("the table", () => {
  test("gives each league its own points, and none for losing in overtime with an empty net", () => {
    const schedule = scheduleOf(null, ["A B 3-1", "A B 1-2 OT", "B A 4-3 SO", "A B 2-1 EN", "A B"]);
    expect(standingsOf(schedule, nhl)).toMatchObject([
      { gp: 4, points: 6, wins: 2, regulationWins: 1, otLosses: 2, goalsFor: 9, goalsAgainst: 8 },
      { points: 4, regulationAndOvertimeWins: 1, losses: 2, results: ["L", "W", "W", "L"] },
    ]);
    expect(standingsOf(schedule, pwhl).map(({ points }) => points)).toEqual([7, 4]);
    expect(standingsOf(scheduleAsOf(schedule, "2023-10-02"), nhl).map(({ points }) => points)).toEqual([
      3, 2,
    ]);
  });

  test.each([
    ["fewer games", ["A X 9-0", "A X 0-1", "B X 1-0 SO"]],
    ["regulation wins", ["A X 9-8 OT", "B X 1-0"]],
    ["regulation and overtime wins", ["A X 9-8 SO", "B X 1-0 OT"]],
    ["wins", ["A X 8-9 SO", "A X 8-9 SO", "B X 1-0 SO", "B X 0-5"]],
    ["head-to-head points", ["A B 0-1", "B A 1-0", "A X 9-0", "A X 9-0", "B X 0-1", "B X 0-1"]],
    ["goal difference, where the only meeting is the odd game", ["A B 1-0", "B X 9-0", "A X 0-1"]],
    ["goals", ["A X 1-0", "B X 5-4"]],
  ])("parts teams by %s", (_, lines) => {
    expect(orderOf([...lines, "X Y 0-1", "X Y 0-1"])).toMatch(/B.*A/);
  });

  test("follows the season's own tie-breaks", () => {
    const lines = ["A X 3-2 OT", "B X 1-0"];
    expect(orderOf(lines, oneTable("A B X", { tieBreaks: shippedFormat("nhl", 2018).tieBreaks }))).toBe(
      "A B X",
    );
    expect(orderOf(lines, oneTable("A B X", { tieBreaks: ["goal_difference", "regulation_wins"] }))).toBe(
      "B A X",
    );
  });

  test("adding simulated outcomes to the keys gives those of the same results", () => {
    const random = seededRandom(4);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const format = oneTable("A B C D", { tieBreaks: ["regulation_wins", "head_to_head", "wins"] });
    const pairs = ["A B", "C D", "A C", "B D", "D A", "C B", "B A", "D C", "A B", "D B"];
    for (let run = 0; run < 200; run++) {
      const full = scheduleOf(
        format,
        pairs.map((pair) => `${pair} ${pick(["1-0", "0-1"])} ${pick(["", "OT", "SO"])}`),
      );
      const ranking = new Ranking(scheduleAsOf(full, "2023-10-04"), nhl.points);
      const keys = ranking.playedKeys.slice();
      for (const [at, { result }] of full.games.slice(4).entries()) {
        keys[ranking.home[at]] += ranking.homeKeys[outcomeOf(result)];
        keys[ranking.away[at]] += ranking.awayKeys[outcomeOf(result)];
      }
      expect(keys).toEqual(new Ranking(full, nhl.points).playedKeys);
    }
  });
});

/** A season whose league order is `first`, then the format's other teams. */
function seeded(league, season, first) {
  const format = shippedFormat(league, season);
  const all = [...new Set([...first.split(" "), ...format.divisions.flatMap(({ teams }) => teams)])];
  const schedule = scheduleOf(
    format,
    all.slice(1).map((other) => `${all[0]} ${other}`),
  );
  const index = (abbrev) => schedule.teams.findIndex((team) => team.abbrev === abbrev);
  const names = (bracket) => [...bracket].map((team) => schedule.teams[team].abbrev).join(" ");
  const seeding = Seeding.of(schedule);
  const advance = (round, winners) => names(seeding.advance(round, winners.split(" ").map(index)));
  return { schedule, seeding, order: Uint8Array.from(all, index), index, names, advance };
}

describe("the bracket", () => {
  test("gives the best division winner the last wild card, and a wild card no home ice before round three", () => {
    const { seeding, order, names, advance } = seeded(
      "nhl",
      2023,
      "BOS TOR FLA TBL DET NYR CAR NYI DAL COL WPG VAN NSH EDM LAK VGK",
    );
    expect(names(seeding.seed(order))).toBe(
      "BOS DET TOR FLA NYR TBL CAR NYI DAL VGK COL WPG VAN NSH EDM LAK",
    );
    expect(advance(1, "BOS TOR TBL NYI DAL COL NSH LAK")).toBe("BOS TOR NYI TBL DAL COL LAK NSH");
    expect(advance(2, "TOR TBL COL NSH")).toBe("TOR TBL COL NSH");
    expect(winsNeeded(seeding.playoffs.rounds[0])).toBe(4);
  });

  test("reseeds 2020-21's four division winners", () => {
    const { seeding, order, advance } = seeded("nhl", 2020, "VGK TBL NYI MTL");
    seeding.seed(order);
    expect(advance(2, "MTL NYI TBL VGK")).toBe("VGK MTL TBL NYI");
  });

  test("lets the PWHL's first place pick third or fourth", () => {
    const { schedule, seeding, order, names, index } = seeded("pwhl", 2024, "MTL TOR OTT MIN");
    expect(names(seeding.seed(order))).toBe("MTL MIN TOR OTT");
    expect(pickedOpponent(schedule, order)).toBeUndefined();
    schedule.games[1].type = "playoffs";
    expect(pickedOpponent(schedule, order)).toBe(index("OTT"));
    expect(names(seeding.seed(order, index("OTT")))).toBe("MTL OTT TOR MIN");
  });

  test("is not drawn for teams other than the format's", () => {
    const format = shippedFormat("pwhl", 2024);
    expect(formatMismatch(scheduleOf(format, ["MTL XYZ"]))).toBe(
      "The season's format has no division for XYZ.",
    );
    expect(formatMismatch(scheduleOf(format, ["MTL TOR", "NY BOS"]))).toBe("No game is known for MIN, OTT.");
    expect(Seeding.of(scheduleOf(format, ["MTL TOR"]))).toBeNull();
  });
});

describe("formats", () => {
  test("the NHL's run from 2013-14 to 2026-27", () => {
    const sizes = Array.from({ length: 16 }, (_, at) =>
      shippedFormat("nhl", 2012 + at)?.divisions.reduce((sum, { teams }) => sum + teams.length, 0),
    );
    expect(sizes).toEqual([undefined, 30, 30, 30, 30, 31, 31, 31, 31, 32, 32, 32, 32, 32, 32, undefined]);
  });

  test.each([
    [{ divisions: [{ name: "All", teams: ["A", "B", "C", "D", "a"] }] }, "A is listed twice"],
    [
      { playoffs: { within: "league", places: 3, rounds: [{ name: "Final", venues: "H" }] } },
      "3 teams qualify",
    ],
    [{ playoffs: { within: "league", places: 2, rounds: [{ name: "Final", venues: "HA" }] } }, "odd number"],
  ])("one that cannot be played is refused", (fields, message) => {
    expect(() => seasonFormat.parse({ ...oneTable("A B C D"), ...fields })).toThrow(message);
  });
});

test("the wild-card table lists each division's qualifiers, then the rest of the conference in order", () => {
  const beaten = ["GRH", "KES", "ELK", "HLW", "JUN", "BRK", "FRO", "LAR", "CDF", "DUN", "IRV"];
  const lines = [...beaten.map((other) => `ALD ${other} 1-0`), "KES IRV 1-0", "KES IRV 1-0", "GRH IRV 1-0"];
  const rows = standingsOf(scheduleOf(shippedFormat("demo", 2023), lines), nhl);
  expect(groupingsOf(rows)).toEqual(["wild-card", "division", "conference", "league"]);
  const [{ conference, blocks }] = groupStandings(rows, "wild-card");
  expect([
    conference,
    ...blocks.map(({ title, rows }) => `${title}: ${rows.map(({ team }) => team.abbrev)}`),
  ]).toEqual(["Eastern", "Coast: ALD", "Lakes: ELK", "Wild card: KES,GRH,HLW,JUN"]);
});

test("a reader is told of an earlier game that has no result", () => {
  const schedule = scheduleOf(oneTable("A B"), ["A B", "B A 1-0", "A B"]);
  expect(caveatsOf({ schedule, date: "2023-10-02", rows: [] })).toEqual([
    "The table leaves out 1 earlier game with no result loaded.",
  ]);
});

test("playoff places are withheld, with the reason, when the playoffs played do not follow from the table", () => {
  const format = oneTable("A B C", {
    playoffs: { within: "league", places: 2, rounds: [{ name: "Final", venues: "H" }] },
  });
  const caveats = (final) => {
    const schedule = scheduleOf(format, ["A B 1-0", "B C 1-0", "A C 1-0", final]);
    schedule.games[3].type = "playoffs";
    return caveatsOf({ schedule, date: "2023-10-03", rows: standingsOf(schedule, nhl) });
  };
  expect(caveats("A B 0-1")).toEqual([]);
  expect(caveats("A C 0-1")).toEqual([expect.stringContaining("do not follow from this table")]);
});
