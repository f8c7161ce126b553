import { expect, test } from "vitest";
import { playerMatcher, teamMatcher } from "#lib/validation/peers/match.ts";
import { pairRows } from "#lib/validation/peers/pairs.ts";

const teams = [
  ["LAK", "Los Angeles", "Kings"],
  ["TBL", "Tampa Bay", "Lightning"],
  ["MTL", "Montréal", "Canadiens"],
  ["NYI", "New York", "Islanders"],
  ["NYR", "New York", "Rangers"],
].map(([abbrev, place, name], at) => ({ season: 2023, id: at + 1, abbrev, place, name }));

const people = [
  ["Sam", "Aalto", "C", [1]],
  ["Sam", "Aalto", "D", [4]],
  ["Eli", "Persson", "C", [2]],
  ["Eli", "Persson", "D", [2]],
  ["Tim", "Brützle", "C", [3]],
  ["Michael", "van Dorn", "D", [1, 2]],
  ["John-Jason", "O'Dale", "R", [5]],
  ["Mads", "Søberg", "L", [5]],
  ["Jordan", "Stahl", "C", [3]],
  ["Jared", "Stahl", "R", [3]],
].map(([first, lastName, position, teamIds], at) => ({
  id: at + 1,
  name: `${first} ${lastName}`,
  lastName,
  position,
  teamIds,
}));

test.each([
  ["L.A", 1],
  ["t.b", 2],
  ["Montreal Canadiens", 3],
  ["Rangers", 5],
  ["New York", "ambiguous"],
  ["", "unknown"],
])("the team %j", (text, expected) => expect(teamMatcher(teams)(text)).toBe(expected));

test.each([
  ["Sam Aalto", "L.A", "", 1],
  ["Sam Aalto", "", "D", 2],
  ["Sam Aalto", "", "", "ambiguous"],
  ["Sam Aalto", "MTL", "C", "unknown"],
  ["Eli Persson", "T.B", "C, R", 3],
  ["Eli Persson (D)", "T.B", "D", 4],
  ["Eli Persson", "T.B", "", "ambiguous"],
  ["BRUTZLE, Tim", "", "", 5],
  ["Tim Bruetzle", "MTL", "C", 5],
  ["Mike Van Dorn", "L.A, T.B", "D", 6],
  ["Mike van Dorn", "NYR", "D", "unknown"],
  ["Mike van Dorn", "", "", "unknown"],
  ["Mark van Dorn", "L.A", "D", "unknown"],
  ["J.J. O’Dale", "NYR", "L", 7],
  ["Mads Soberg", "2TM", "D", "unknown"],
  ["Mads Soberg", "NYR", "D", 8],
  ["J. Stahl", "MTL", "F", "ambiguous"],
])("%s of %j at %j", (name, team, position, expected) => {
  expect(playerMatcher(people, teams)({ id: null, name, team, position })).toBe(expected);
});

test("an id outranks the name", () => {
  const match = (id) => playerMatcher(people, teams)({ id, name: "Tim Brützle", team: "", position: "" });
  expect([match(2), match(99)]).toEqual([2, "unknown"]);
});

function pair(given) {
  const ours = new Map(
    people.map(({ id, teamIds }) => [
      id,
      { id, teamIds, games: [80, 80], hasAllShifts: id !== 9, minutes: 900, sums: { xgf_unadjusted: 1 } },
    ]),
  );
  const rows = given.map(([name, team, games, values = { xgf: 1 }]) => ({
    id: null,
    name,
    team,
    position: "",
    games,
    minutes: null,
    values,
  }));
  const players = new Map(people.map((person) => [person.id, person]));
  return pairRows({ kind: "on-ice", season: 2023, rows }, ours, { players, teams });
}

test("a traded player's rows are added up, but not his namesake's", () => {
  const { pairs, leftOut } = pair([
    ["Michael van Dorn", "L.A", 50, { xgf: 30, xga: 20 }],
    ["Sam Aalto", "L.A", 80],
    ["Michael van Dorn", "T.B", 30, { xgf: 12.5 }],
    ["Sam Aalto", "NYI", 80],
  ]);
  expect(leftOut).toEqual([]);
  expect(pairs.map(({ ours, theirs }) => [ours.id, theirs.games, theirs.values])).toEqual([
    [6, 80, { xgf: 42.5 }],
    [1, 80, { xgf: 1 }],
    [2, 80, { xgf: 1 }],
  ]);
});

test("no row of a table that covers far less than the season is compared", () => {
  const reasons = (rows) => pair(rows).leftOut.map(({ reason }) => reason);
  expect(reasons([["Tim Brützle", "MTL", null, { xgf: 0.3 }]])).toEqual(["part_of_season"]);
  expect(reasons([["Tim Brützle", "MTL", null, { xgf: 0.85 }]])).toEqual([]);
  expect(
    reasons([
      ["Tim Brützle", "MTL", 80],
      ["Sam Aalto", "L.A", 7],
    ]),
  ).toEqual(["part_of_season", "other_games"]);
});

test("every row is paired or listed with its reason, and a row of totals stands for its parts", () => {
  const { pairs, leftOut } = pair([
    ["Michael van Dorn", "L.A", 50],
    ["Michael van Dorn", "T.B", 30],
    ["Michael van Dorn", "TOT", 79],
    ["Tim Brützle", "MTL", 80],
    ["Tim Bruetzle", "MTL", 80],
    ["Jordan Stahl", "MTL", 80],
    ["Nobody Known", "MTL", 80],
    ["Jared Stahl", "MTL", 80, {}],
  ]);
  expect(pairs).toMatchObject([
    { theirs: { team: "TOT" }, ours: { id: 6 }, minutes: { theirs: 900, ours: 900 } },
  ]);
  expect(leftOut.map(({ reason }) => reason).join(" ")).toBe(
    "unknown other_games other_games no_shifts blank repeated repeated",
  );
});
