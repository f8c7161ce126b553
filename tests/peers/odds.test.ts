import { expect, test } from "vitest";
import { matchOdds } from "#lib/validation/forecasts/peer-odds.ts";
import { read } from "./fixtures.ts";

const FLAGS = { source: "Rink Notes", league: "nhl" };
const odds = (text, flags = {}) => read(text, "odds.csv", { ...FLAGS, ...flags });
const game = (header, cells) => `date,home,away,${header}\n2023-10-31,TOR,BOS,${cells}\n`;

test.each([
  ["a probability", "home_win", "0.6"],
  ["a percentage", "Home Win %", "60%"],
  ["a percentage with no sign", "home_prob", "60"],
  ["two percentages", "home_prob,away_prob", "60,40"],
  ["decimal prices with a margin", "home_odds,away_odds", "1.6,2.4"],
  ["American prices", "home_ml,away_ml", "-150,+150"],
  ["American prices with a typeset minus and no plus", "Home Moneyline,Visitor Moneyline", "−150,150"],
  ["three-way probabilities", "home_prob,draw_prob,away_prob", "0.5,0.2,0.3"],
  ["three-way prices with a margin", "odds_home,odds_draw,odds_away", "1.8,4.5,3"],
  ["prices beside the result", "home_win,home_odds,away_odds", "1,1.6,2.4"],
])("%s gives the home side's chance", async (_, header, cells) => {
  expect(await odds(game(header, cells))).toEqual([
    {
      ...{ ...FLAGS, season: 2023, strength: "all", kind: "odds" },
      rows: [{ gameId: null, date: "2023-10-31", home: "TOR", away: "BOS", homeWin: expect.closeTo(0.6, 9) }],
    },
  ]);
});

test("a European spreadsheet reads the same, and a game with no prices is passed over", async () => {
  const saved =
    "Date;Home Team;Away Team;Home Odds;Away Odds\r\n31.10.2023;TOR;BOS;1,6;2,4\r\n01.11.2023;BUF;DET;;\r\n";
  expect(await odds(saved)).toEqual(await odds(game("home_odds,away_odds", "1.6,2.4")));
});

test.each([
  "20231031",
  "2023/10/31",
  "10/31/23",
  "31/10/2023 19:00",
  '"Tue, Oct 31, 2023"',
  "31-Oct-23",
  "2023-10-31 19:30:00",
  "2023-10-31T00:00:00Z",
  "2023-11-01T02:30:00Z",
  "2023-10-31 19:00:00-04:00",
])("%s is the last day of October", async (date) => {
  const [{ rows }] = await odds(`date,home,away,home_win\n${date},TOR,BOS,0.6\n`);
  expect(rows[0].date).toBe("2023-10-31");
});

test("a game's day or id gives its season, and each bookmaker gets a table", async () => {
  const scopes = async (text) => (await odds(text)).map(({ source, season }) => `${source} ${season}`);
  expect(
    await scopes(
      "season,bookmaker,date,home,away,home_win\n2024,A,2024-02-01,TOR,BOS,.6\n2024,B,2024-02-01,TOR,BOS,.5\n2020,B,2020-09-20,TBL,DAL,.5\n",
    ),
  ).toEqual(["A 2023", "B 2023", "B 2019"]);
  expect(await scopes("game_id,home_win\n2022020001,0.6\n2023020001,0.6\n")).toEqual([
    "Rink Notes 2022",
    "Rink Notes 2023",
  ]);
  await expect(odds("game_id,home_win\n12,0.6\n")).rejects.toThrow("--season 2023-24");
});

test.each([
  [game("home_odds", "1.6"), "add an away_odds column"],
  [game("home_odds,away_odds", "2.1,3"), "add up to 81%: if these are three-way prices"],
  [game("home_odds,away_odds", "1.2,1.3"), "add up to 160%"],
  [`${game("home_odds,away_odds", "1.6,2.4")}2023-11-01,BUF,DET,1.6,\n`, "line 3, away_odds"],
  [game("home_win", "1"), 'home_win: "1" is not a forecast'],
  [game("home_odds,away_odds", "4/6,6/4"), '"4/6" is not a number'],
  [game("home_win", ""), "has no odds in any row"],
  [
    `${game("home_ml,away_ml", "-150,130")}2023-11-01,BUF,DET,-110,EVEN\n2023-11-02,BUF,DET,1.9,1.9\n`,
    "line 4",
  ],
  [`${game("home_win", "0.6")}2023-10-31,TOR,BOS,0.5\n`, "lines 2 and 3 give different odds for one game"],
  ["date,home,away,home_win\n1/2/2024,TOR,BOS,0.6\n", "could have its day or its month first"],
  ["date,home,away,home_win\n2023-02-30,TOR,BOS,0.6\n", "is not a day"],
  ["date,home,away,home_win\n2023-10-31,,BOS,0.6\n", "line 2 names no game"],
])("a file that cannot be trusted says why: %#", async (text, message) => {
  await expect(odds(text)).rejects.toThrow(message);
});

test("a row finds its game by day and teams or by id, and is left out if it fits none or repeats one", () => {
  const teams = [
    { id: 1, abbrev: "TOR", place: "Toronto", name: "Maple Leafs" },
    { id: 2, abbrev: "LAK", place: "Los Angeles", name: "Kings" },
    { id: 3, abbrev: "BOS", place: "Boston", name: "Bruins" },
  ];
  const games = [1, 2, 3, 4].map((day) => ({
    gameId: 2023020000 + day,
    date: `2023-11-0${day}`,
    homeTeamId: 1,
    awayTeamId: 2,
  }));
  const row = (given) => ({ gameId: null, date: null, home: "", away: "", homeWin: 0.75, ...given });
  const rows = [
    row({ date: "2023-11-01", home: "Toronto Maple Leafs", away: "L.A", gameId: 401559 }),
    row({ date: "2023-11-02", home: "Kings", away: "Toronto" }),
    row({ gameId: 20003 }),
    row({ gameId: 2023020003 }),
    row({ gameId: 2023020004, home: "BOS", away: "LAK" }),
    row({ date: "2023-11-09", home: "TOR", away: "LAK" }),
  ];
  const { chances, leftOut } = matchOdds({ season: 2023, rows }, games, teams);
  expect(Object.fromEntries(chances)).toEqual({ 2023020001: 0.75, 2023020002: 0.25, 2023020003: 0.75 });
  expect(leftOut).toEqual(rows.slice(3));

  const reversed = row({ gameId: 2023020004, home: "The Crown", away: "TOR" });
  expect([...matchOdds({ season: 2023, rows: [reversed] }, games, teams).chances.values()]).toEqual([0.25]);
});
