import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readPeerFile } from "#lib/feeds/peers/read.ts";
import { GOALIES, RATES, read, SHOTS, SKATERS, TEAMS } from "./fixtures.ts";

const FLAGS = { source: "Rink Notes", league: "nhl", season: 2023, strength: "5v5" };
const plain = (text) => read(text, "table.csv", FLAGS);
const PLAIN =
  "player,team,games,toi,ixg,icf\nJo Ylönen,BUF,80,1136.5,12.25,1290\nAl Berg,DET,9,90.25,0.5,7\n";

describe("each site's files", () => {
  test("MoneyPuck's shots get the league's game ids", async () => {
    expect(await read(SHOTS)).toEqual([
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
    expect(await read(SHOTS.replace("0.25", "25%").replace("1270", "21:10"))).toEqual(await read(SHOTS));
  });

  test("a file of several seasons gives a table for each", async () => {
    expect((await read(SHOTS.replace("1,2023", "1,2022"))).map(({ gameId }) => gameId)).toEqual([
      [2023020001],
      [2022020001],
    ]);
  });

  test("MoneyPuck's season files give 5v5 and all situations, in minutes", async () => {
    expect(
      (await read(TEAMS)).map(({ strength, rows: [{ name, minutes, values }] }) => [
        strength,
        name,
        minutes,
        values,
      ]),
    ).toEqual([
      ["5v5", "L.A", 3400, { xgf: 140.25, xga: 131.5, gf: 120, ga: 133 }],
      ["all", "L.A", 4250, { xgf: 200.75, xga: 199.25, gf: 177, ga: 209 }],
    ]);
    expect((await read(SKATERS)).map(({ kind, rows: [{ id, values }] }) => [kind, id, values])).toEqual([
      ["individual", 8400001, { ixg: 2.5, goals: 1 }],
      ["on-ice", 8400001, { xgf: 40.25, xga: 50.5 }],
    ]);
    expect(await read(GOALIES)).toMatchObject([
      { kind: "goalies", rows: [{ values: { xga: 150.5, ga: 141, sa: 1607 } }] },
    ]);
  });

  test("Natural Stat Trick's rates become totals, and a dash is no value", async () => {
    const [{ source, kind, rows }] = await read(RATES, "rates_5v5_2023.csv");
    expect([source, kind]).toEqual(["Natural Stat Trick", "individual"]);
    expect(rows.map(({ values }) => values)).toEqual([{ ixg: 15, goals: 20 }, { goals: 0 }]);
  });

  test("rates become totals by ice time a game, where there is no total", async () => {
    const [{ rows }] = await plain("Team,GP,TOI/GP,xGF/60,GF/60\nBUF,80,48:45,2.4,2");
    expect(rows).toMatchObject([{ minutes: 3900, values: { xgf: 156, gf: 130 } }]);
  });

  const EH_GOALIES =
    "Player,Season,Team,Position,GP,TOI,GA,SA,xGA\nGil Gard,23-24,L.A,G,40,2300.5,98.37,1100.82,104.6";
  test.each([
    ["all", "all"],
    ["5v5", "5v5"],
    ["sh", "pk"],
  ])(
    "Evolving-Hockey's name gives the source and strength, and goalies may have fractions: %s",
    async (word, strength) => {
      expect(
        await read(EH_GOALIES, `EH_std_gl_stats_${word}_regular_no_adj_2026-03-05 (1).csv`),
      ).toMatchObject([
        {
          source: "Evolving-Hockey",
          league: "nhl",
          season: 2023,
          strength,
          rows: [{ values: { ga: 98.37, sa: 1100.82 } }],
        },
      ]);
    },
  );

  test.each([
    ["EH_std_gl_stats_5v5_regular_adj_2026-03-05.csv", /score-adjusted/],
    ["EH_std_gl_stats_all_playoffs_no_adj_2026-03-05.csv", /playoffs/],
    ["EH_rapm_sk_stats_ev_regular_2026-03-05.csv", /RAPM/],
  ])("Evolving-Hockey's other tables are refused by name: %s", (name, cause) =>
    expect(read(EH_GOALIES, name)).rejects.toThrow(cause),
  );

  test.each([
    ["Team,GP,xGF,xGA\nSt Louis Blues,82,150.5,160.5", "teams"],
    ["Player,Team,TOI,xG Against,Goals Against\nGil Gard,NYR,3000,150.5,141", "goalies"],
    ["player_id,toi,xgf_per60\n8400001,600,2.5", "on-ice"],
    ["game_id,game_seconds,shooter_id,xg\n2023020001,61,8400001,0.05", "shots"],
  ])("a plain table's columns say what it is of: %#", async (text, kind) => {
    expect(await plain(text)).toMatchObject([{ kind, source: "Rink Notes" }]);
  });
});

describe("a table saved another way", () => {
  const utf16 = () => Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le");
  const european = PLAIN.replaceAll(",", ";").replaceAll(".", ",");
  test("the clean one", async () => {
    const first = { id: null, name: "Jo Ylönen", team: "BUF", position: "", games: 80, minutes: 1136.5 };
    expect((await plain(PLAIN))[0].rows[0]).toEqual({ ...first, values: { ixg: 12.25, icf: 1290 } });
  });

  test.each(
    Object.entries({
      "UTF-16, tabs and CRLF": utf16(),
      "big-endian UTF-16": utf16().swap16(),
      "Windows-1252": iconv.encode(PLAIN, "windows-1252"),
      "UTF-16 with no mark": Buffer.from(PLAIN, "utf16le"),
      "old Mac line ends": PLAIN.replaceAll("\n", "\r"),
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
  )("%s", async (_, text) => expect(await plain(text)).toEqual(await plain(PLAIN)));

  test.each(["Tomáš Hertl", "Ryan O’Reilly", "Åke Bjørk"])(
    "%s is read far down a file, in either encoding",
    async (name) => {
      const text = `player,ixg,note\n${`Al Berg,1,${"x".repeat(1000)}\n`.repeat(400)}${name},2,\n`;
      for (const encoding of ["utf8", "windows-1252"])
        expect((await plain(iconv.encode(text, encoding)))[0].rows[1].name).toBe(name);
    },
  );

  test("a row without end is refused after a few chunks of it", async () => {
    function* endless() {
      yield Buffer.from(PLAIN + "Al Berg,DET,9,90.25,0.5,7\n".repeat(3000));
      for (;;) yield Buffer.alloc(1 << 16, ",");
    }
    await expect(readPeerFile(endless, "table.csv", FLAGS)).rejects.toThrow(
      "line 3004 is over 100000 characters",
    );
  });

  test("a first row with gaps is not taken for units", async () => {
    expect((await plain("player,team,ixg\nAl Berg,,60"))[0].rows).toMatchObject([{ values: { ixg: 60 } }]);
  });

  test("a value that could be two is settled by the others, or refused with its line and the fix", async () => {
    const value = async (cells) => (await plain(`team;xgf;xga\nBUF;${cells}`))[0].rows[0].values.xgf;
    expect(await Promise.all(["1,234;2,5", "1,234;2.5", "1.234;2,5"].map(value))).toEqual([
      1.234, 1234, 1234,
    ]);
    await expect(value("1,234;2")).rejects.toThrow(
      'line 2, xgf: "1,234" could be 1234 or 1.234: write it as 1234 or 1.2340',
    );
    await expect(plain(PLAIN.replace("90.25", "12:30:00"))).rejects.toThrow(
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
    [PLAIN.replace("Al Berg", '"Al Berg'), /line 3 opens a quote that is never closed/],
    [`${PLAIN}${"x".repeat(200_000)}`, /line 4 is over 100000 characters/],
    [`${PLAIN}${"\n".repeat(50)}${",".repeat(1001)}`, /line 54 has more than 1000 columns/],
    [Buffer.alloc(100), /not text/],
    ["team,xgf\nBUF,1.5\nBUF,2.5", /lines 2 and 3 are both "BUF"/],
    ["team,xgf,xgf\nBUF,1.5,2.5", /differs from another column/],
    ["team,xgf/60\nBUF,2.5", /add a toi column/],
    [SHOTS.replace("0.25", "25"), /is above 1/],
    [TEAMS.replace("name", "gameId"), /by line or by game/],
    [`${"x,".repeat(1001)}\n`, /more than 1000 columns/],
    [`player,ixg\n${"Al Berg,1\n".repeat(10_001)}`, /more than 10000 rows/],
    ["player,ixg\n", /no rows/],
    ["<html>Just a moment", /a web page/],
  ])(
    "a bad file is refused with its cause: %#",
    async (text, cause) => await expect(plain(text)).rejects.toThrow(cause),
  );
});

describe("what a file does not state", () => {
  const scope = async (name, flags, text = RATES) => {
    const [{ source, league, season, strength }] = await read(text, name, flags);
    return `${source} ${league} ${season} ${strength}`.replace("Natural Stat Trick nhl ", "");
  };

  test.each([
    ["rates_5v5_2023.csv", {}, "2023 5v5"],
    ["Skaters 2022-23, 5 on 5 (saved 2024-05-12).csv", {}, "2022 5v5"],
    ["20232024/all-skaters-power-play.csv", {}, "2023 pp"],
    ["skaters_all_20192020.csv.gz", {}, "2019 all"],
    ["skaters_all.zip export 2023.csv", {}, "2023 all"],
    ["5v5 2023, not score adjusted.csv", {}, "2023 5v5"],
    ["export 2024.csv", { season: 2023, strength: "ev" }, "2023 ev"],
  ])("comes from the name or a flag: %s", async (name, flags, expected) =>
    expect(await scope(name, flags)).toBe(expected),
  );

  test("a known site's name in the file's gives the league too", async () => {
    expect(await scope("Evolving Hockey 5v5 2023.csv", {}, PLAIN)).toBe("Evolving-Hockey nhl 2023 5v5");
    expect(await scope("pwhl-5v5-2024.csv", { source: "Rink Notes" }, PLAIN)).toBe(
      "Rink Notes pwhl 2024 5v5",
    );
  });

  test("its own columns outrank flags", async () => {
    expect(await scope("teams.csv", { ...FLAGS, league: "pwhl" }, TEAMS)).toBe("MoneyPuck.com nhl 2019 5v5");
  });

  test.each([
    ["all skaters.csv", {}, RATES, /season and strength: .*--season 2023-24 --strength 5v5/],
    ["5v5_2023.csv", {}, PLAIN, /source and league: .*--source "Site name" --league nhl/],
    ["5v5 2021 to 2023.csv", {}, RATES, /--season/],
    ["hockey-reference_5v5_2024.csv", {}, PLAIN, /--season/],
    ["rates_5v4_2023.csv", {}, RATES, /--strength/],
    ["rates_5v5_2021-22.csv", { season: 2023 }, RATES, /name says 2021-22 but --season says 2023-24/],
    ["5v5_2023_score-adjusted.csv", {}, RATES, /only unadjusted tables/],
    ["playoffs/teams.csv", {}, TEAMS, /only regular seasons/],
  ])(
    "is otherwise asked for: %s",
    async (name, flags, text, message) => await expect(scope(name, flags, text)).rejects.toThrow(message),
  );
});
