import { join } from "node:path";
import { expect, test } from "vitest";
import { unpackJson } from "#lib/db/packed-json.ts";
import { describeRealData, REAL_DATA } from "#tests/support/real-data.ts";
import { freshImporter } from "../feeds/import-support.ts";

describeRealData("files as people bring them", () => {
  const site = freshImporter();
  const bring = (name) => site.importPaths(join(REAL_DATA, "cases", name));
  const tables = async () => (await site.peers()).map(({ packed }) => unpackJson(packed));

  test("a game in a zip is imported", async () => {
    expect(await bring("games-in-zip")).toMatchObject({ imported: 1, setAside: [] });
    expect(await site.rows()).toMatchObject([{ league: "nhl", id: 2023020850 }]);
  });

  test("the retired format is refused by name, with the endpoint to use", async () => {
    const [{ cause }] = (await bring("statsapi-format")).setAside;
    expect(cause).toContain("retired statsapi");
    expect(cause).toContain("https://api-web.nhle.com/v1/gamecenter/2014020001/play-by-play");
  });

  test("Excel's plain CSV keeps its accents", async () => {
    await bring("windows-1252");
    expect(await tables()).toMatchObject([{ rows: [{ name: "Tim Stützle", values: { ixg: 12.5 } }] }]);
  });

  test("Natural Stat Trick's team rates become totals", async () => {
    await bring("nst-team-rates");
    expect(await tables()).toMatchObject([
      { source: "Natural Stat Trick", kind: "teams", rows: [{ minutes: 4100, values: { xgf: 205 } }] },
    ]);
  });

  test("a playoff table that does not say so leaves the season's in place", async () => {
    await bring("playoff-table-after-season/first");
    const { setAside } = await bring("playoff-table-after-season/second");
    expect(setAside).toMatchObject([
      { cause: expect.stringMatching(/may be playoffs.* that table is kept/) },
    ]);
    expect(await tables()).toMatchObject([{ rows: [{ games: 82, values: { xgf: 280 } }, { games: 82 }] }]);
  });
});
