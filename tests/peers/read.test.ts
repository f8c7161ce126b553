import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { GOALIES, RATES, read, SHOTS, SKATERS, TEAMS } from "./fixtures.ts";

const FLAGS = { source: "Rink Notes", league: "nhl", season: 2023, strength: "5v5" };
const plain = (text) => read(text, "table.csv", FLAGS);
const PLAIN =
  "player,team,games,toi,ixg,icf\nJo Ylönen,BUF,80,1136.5,12.25,1290\nAl Berg,DET,9,90.25,0.5,7\n";

describe("each site's files", () => {
  test("MoneyPuck's shots get the league's game ids, zipped or not", () => {
    expect(read(SHOTS)).toEqual([
      {
        ...{ source: "MoneyPuck.com", league: "nhl", season: 2023, strength: "all", kind: "shots" },
        ...{
          gameId: [2023020001, 2023020001],
          second: [61, 1270],
          shooterId: [8400001, 0],
          xg: [0.0358, 0.25],
        },
      },
    ]);
    expect(read(Buffer.from(zipSync({ "shots_2023.csv": strToU8(SHOTS) })))).toEqual(read(SHOTS));
    expect(read(SHOTS.replace("0.25", "25%").replace("1270", "21:10"))).toEqual(read(SHOTS));
  });

  test("a file of several seasons gives a table for each", () => {
    expect(read(SHOTS.replace("1,2023", "1,2022")).map(({ gameId }) => gameId)).toEqual([
      [2023020001],
      [2022020001],
    ]);
  });

  test("MoneyPuck's season files give 5v5 and all situations, in minutes", () => {
    expect(
      read(TEAMS).map(({ strength, rows: [{ name, minutes, values }] }) => [strength, name, minutes, values]),
    ).toEqual([
      ["5v5", "L.A", 3400, { xgf: 140.25, xga: 131.5, gf: 120, ga: 133 }],
      ["all", "L.A", 4250, { xgf: 200.75, xga: 199.25, gf: 177, ga: 209 }],
    ]);
    expect(read(SKATERS).map(({ kind, rows: [{ id, values }] }) => [kind, id, values])).toEqual([
      ["individual", 8400001, { ixg: 2.5, goals: 1 }],
      ["on-ice", 8400001, { xgf: 40.25, xga: 50.5 }],
    ]);
    expect(read(GOALIES)).toMatchObject([
      { kind: "goalies", rows: [{ values: { xga: 150.5, ga: 141, sa: 1607 } }] },
    ]);
  });

  test("Natural Stat Trick's rates become totals, and a dash is no value", () => {
    const [{ source, kind, rows }] = read(RATES, "rates_5v5_2023.csv");
    expect([source, kind]).toEqual(["Natural Stat Trick", "individual"]);
    expect(rows.map(({ values }) => values)).toEqual([{ ixg: 15, goals: 20 }, { goals: 0 }]);
  });

  test.each([
    ["Team,GP,xGF,xGA\nSt Louis Blues,82,150.5,160.5", "teams"],
    ["Player,Team,TOI,xG Against,Goals Against\nGil Gard,NYR,3000,150.5,141", "goalies"],
    ["player_id,toi,xgf_per60\n8400001,600,2.5", "on-ice"],
    ["game_id,game_seconds,shooter_id,xg\n2023020001,61,8400001,0.05", "shots"],
  ])("a plain table's columns say what it is of: %#", (text, kind) => {
    expect(plain(text)).toMatchObject([{ kind, source: "Rink Notes" }]);
  });
});

describe("a table saved another way", () => {
  const utf16 = () => Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le");
  const european = PLAIN.replaceAll(",", ";").replaceAll(".", ",");
  test("the clean one", () => {
    const first = { id: null, name: "Jo Ylönen", team: "BUF", position: "", games: 80, minutes: 1136.5 };
    expect(plain(PLAIN)[0].rows[0]).toEqual({ ...first, values: { ixg: 12.25, icf: 1290 } });
  });

  test.each(
    Object.entries({
      "UTF-16, tabs and CRLF": utf16(),
      "big-endian UTF-16": utf16().swap16(),
      "decimal commas": european,
      "thousands points": european.replace("1136", "1.136").replace("1290", "1.290"),
      "thousands spaces": european.replace("1136", "1\u00a0136"),
      "thousands commas": PLAIN.replace("1136.5", '"1,136.5"').replace("1290", '"1,290"'),
      "minutes and seconds": PLAIN.replace("1136.5", "1136:30").replace("90.25", "90:15"),
      "minutes taken for hours": PLAIN.replace("1136.5", "1136:30:00").replace("90.25", "90:15:00"),
      "hours, minutes and seconds": PLAIN.replace("1136.5", "18:56:30").replace("90.25", "1:30:15"),
      "a title, gaps and a footer": `sep=,\nSkaters, by xG\n\n${PLAIN.replace("\nAl", "\n,,,,,\nAl")}Total,,89,1,1,1\nFrom our desk\n`,
      "a row of units": PLAIN.replace("\n", "\n,,,min,goals,\n"),
      "the header and a row again": PLAIN + PLAIN,
      "other headings, in reverse": PLAIN.replace(/.*/, "Skater ,Tm,GP,TOI (min),IXG,iCF").replace(
        /.+/g,
        (line) => line.split(",").reverse().join(),
      ),
      "accents apart": PLAIN.normalize("NFD"),
    }),
  )("%s", (_, text) => expect(plain(text)).toEqual(plain(PLAIN)));

  test("a first row with gaps is not taken for units", () => {
    expect(plain("player,team,ixg\nAl Berg,,60")[0].rows).toMatchObject([{ values: { ixg: 60 } }]);
  });

  test("a value that could be two is settled by the others, or refused with its line and the fix", () => {
    const value = (cells) => plain(`team;xgf;xga\nBUF;${cells}`)[0].rows[0].values.xgf;
    expect([value("1,234;2,5"), value("1,234;2.5"), value("1.234;2,5")]).toEqual([1.234, 1234, 1234]);
    expect(() => value("1,234;2")).toThrow(
      'line 2, xgf: "1,234" could be 1234 or 1.234: write it as 1234 or 1.2340',
    );
    expect(() => plain(PLAIN.replace("90.25", "12:30:00"))).toThrow(
      /line 3, toi: "12:30:00" could be hours or minutes/,
    );
  });

  test.each([
    [PLAIN.replace("0.5", "#DIV/0!"), /line 3, ixg: "#DIV\/0!" is not a number/],
    [PLAIN.replace("Jo Ylönen", '"Jo\nYlönen"').replace("0.5", "-1"), /line 4, ixg: "-1"/],
    [PLAIN.replace("1290", "1.29"), /not a whole number/],
    [PLAIN.replace("12.25", "52%"), /is a percentage/],
    [PLAIN.replace("12.25", "12,25"), /line 2 has 7 cells and the header has 6/],
    [PLAIN.slice(0, -8), /line 3 has 4 cells/],
    [`${PLAIN}Bo Dahl;DET;9;90;1;7\n`, /line 4 has 1 cells/],
    [Buffer.from(PLAIN, "latin1"), /line 2, player: .* save the file as CSV UTF-8/],
    ["team,xgf\nBUF,1.5\nBUF,2.5", /lines 2 and 3 are both "BUF"/],
    ["team,xgf,xgf\nBUF,1.5,2.5", /differs from another column/],
    ["team,xgf/60\nBUF,2.5", /add a toi column/],
    [SHOTS.replace("0.25", "25"), /is above 1/],
    [TEAMS.replace("name", "gameId"), /by line or by game/],
    [Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<a/>") })), /save the sheet as CSV/],
    [`${"x,".repeat(1001)}\n`, /more than 1000 columns/],
    [`player,ixg\n${"Al Berg,1\n".repeat(10_001)}`, /more than 10000 rows/],
    ["player,ixg\n", /no rows/],
    ["<html>Just a moment", /a web page/],
  ])("a bad file is refused with its cause: %#", (text, cause) => expect(() => plain(text)).toThrow(cause));
});

describe("what a file does not state", () => {
  const scope = (name, flags, text = RATES) => {
    const [{ source, league, season, strength }] = read(text, name, flags);
    return `${source} ${league} ${season} ${strength}`.replace("Natural Stat Trick nhl ", "");
  };

  test.each([
    ["rates_5v5_2023.csv", {}, "2023 5v5"],
    ["Skaters 2022-23, 5 on 5 (saved 2024-05-12).csv", {}, "2022 5v5"],
    ["20232024/all-skaters-power-play.csv", {}, "2023 pp"],
    ["skaters_all_20192020.csv.gz", {}, "2019 all"],
    ["export 2024.csv", { season: 2023, strength: "ev" }, "2023 ev"],
  ])("comes from the name or a flag: %s", (name, flags, expected) =>
    expect(scope(name, flags)).toBe(expected),
  );

  test("a known site's name in the file's gives the league too", () => {
    expect(scope("Evolving Hockey 5v5 2023.csv", {}, PLAIN)).toBe("Evolving-Hockey nhl 2023 5v5");
    expect(scope("pwhl-5v5-2024.csv", { source: "Rink Notes" }, PLAIN)).toBe("Rink Notes pwhl 2024 5v5");
  });

  test("its own columns outrank flags", () => {
    expect(scope("teams.csv", { ...FLAGS, league: "pwhl" }, TEAMS)).toBe("MoneyPuck.com nhl 2019 5v5");
  });

  test.each([
    ["all skaters.csv", {}, RATES, /season and strength: .*--season 2023-24 --strength 5v5/],
    ["5v5_2023.csv", {}, PLAIN, /source and league: .*--source "Site name" --league nhl/],
    ["5v5 2021 to 2023.csv", {}, RATES, /--season/],
    ["hockey-reference_5v5_2024.csv", {}, PLAIN, /--season/],
    ["rates_5v4_2023.csv", {}, RATES, /--strength/],
    ["rates_5v5_2021-22.csv", { season: 2023 }, RATES, /name says 2021-22 but --season says 2023-24/],
    ["playoffs/teams.csv", {}, TEAMS, /only regular seasons/],
  ])("is otherwise asked for: %s", (name, flags, text, message) =>
    expect(() => scope(name, flags, text)).toThrow(message),
  );
});
