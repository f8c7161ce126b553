import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { parquetChunks } from "#lib/format/parquet.ts";
import { fitRapm, STARTING_PENALTIES } from "#lib/ratings/rapm.ts";
import { RapmSampler } from "#lib/ratings/rapm-sample.ts";
import { GAME_TABLES } from "#lib/site/tables/registry.ts";
import { apiAt } from "#tests/support/api.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runRatings(site.context);
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

const { get, json, csv } = apiAt("/demo", { cast: true });
const parquet = async (address) =>
  parquetReadObjects({ file: await (await get(`${address}&format=parquet`)).arrayBuffer() });
async function exported(name, ...more) {
  const args = ["export", name, "--league", "demo", "--season", "2021-22", "--type", "regular", ...more];
  return csvRows((await runCli(args, site.env)).stdout, { cast: true });
}
const idsOf = (text) => (String(text).match(/\d+/g) ?? []).map(Number);
const OPPOSITE = { pp: "pk", pk: "pp", offensive: "defensive", defensive: "offensive" };

test("a season's RAPM can be rebuilt from the stints export and the priors", async () => {
  const stints = await exported("stints", "--variant", "unadjusted");
  const samplers = { "5v5": new RapmSampler("5v5"), pp: new RapmSampler("pp") };
  for (const gameId of new Set(stints.map((row) => row.game_id))) {
    const rows = stints.filter((row) => row.game_id === gameId);
    const ids = [...new Set(rows.flatMap((row) => idsOf(`${row.home_on_ice} ${row.away_on_ice}`)))];
    const attack = (row, side) => {
      const seen = (value) => (side === "home" ? value : (OPPOSITE[value] ?? value));
      return {
        skaters: idsOf(row[`${side}_on_ice`]).map((id) => ids.indexOf(id)),
        count: idsOf(row.strength)[side === "home" ? 0 : 1],
        situation: seen(row.situation),
        lead: (row.home_score - row.away_score) * (side === "home" ? 1 : -1),
        zone: seen(row.zone_start),
        afterPowerPlay: row[`${side}_after_power_play`],
        unadjustedXg: row[`${side}_xg`],
        placed: [],
      };
    };
    const substints = rows.map((row) => ({
      start: row.start,
      end: row.start + row.seconds,
      home: attack(row, "home"),
      away: attack(row, "away"),
    }));
    const tired = { home: rows[0].home_played_yesterday, away: rows[0].away_played_yesterday };
    for (const sampler of Object.values(samplers))
      sampler.add({ roster: ids.map((playerId) => ({ playerId })) }, substints, tired);
  }
  const priors = ["off", "def", "pp", "pk"].map((part) => `rapm_${part}_prior`);
  const skaters = await csv(`/skaters?season=2021-22&minToi=0&columns=rapm,rapm_pp,${priors}`);
  const fit = (at, start, [attack, defence]) =>
    fitRapm([samplers[at].finish()], start, ({ playerId, attacking }) =>
      Number(skaters.find(({ player_id }) => player_id === playerId)[attacking ? attack : defence]),
    );
  const even = fit("5v5", STARTING_PENALTIES.even, priors);
  const special = fit("pp", STARTING_PENALTIES.special, priors.slice(2));
  const rated = skaters.filter(({ rapm }) => rapm !== "");
  expect(rated.length).toBeGreaterThan(60);
  for (const { player_id: id, rapm, rapm_pp } of rated) {
    expect(even.attack.get(id).estimate + even.defence.get(id).estimate).toBeCloseTo(rapm, 5);
    expect(special.attack.get(id)?.estimate ?? 0).toBeCloseTo(Number(rapm_pp), 5);
  }
});

test("a season's on-ice totals can be rebuilt from the events export alone", async () => {
  const attempts = (await exported("events")).filter(({ type }) => /^(goal|shot|miss|block)$/.test(type));
  for (const event of attempts) event.onIce = [idsOf(event.away_on_ice), idsOf(event.home_on_ice)];
  for (const strength of ["all", "5v5", "pp"]) {
    const skaters = await csv(`/skaters?season=2021-22&strength=${strength}&columns=cf,ca,gf,ga,xgf,xga`);
    expect(skaters.length).toBeGreaterThan(30);
    for (const skater of skaters) {
      for (const [end, isOwn, situation] of [
        ["f", 1, strength],
        ["a", 0, OPPOSITE[strength] ?? strength],
      ]) {
        const seen = attempts.filter(
          (event) =>
            (strength === "all" || event.situation === situation) &&
            event.onIce[Number(event.is_home === isOwn)].includes(skater.player_id),
        );
        expect(seen.length).toBe(Number(skater[`c${end}`]));
        expect(seen.filter(({ type }) => type === "goal").length).toBe(Number(skater[`g${end}`]));
        const xg = seen.reduce((all, event) => all + Number(event.xg_shooter_adj), 0);
        expect(xg).toBeCloseTo(Number(skater[`xg${end}`]), 4);
      }
    }
  }
});

test.each([...GAME_TABLES.map(({ name }) => name), "skaters", "games"])(
  "%s has the same rows as JSON pages and as Parquet",
  async (name) => {
    const rows = await parquet(`/${name}?season=all`);
    const { data, total } = await json(`/${name}?season=all&limit=20&page=2`);
    expect([rows.length, data.length]).toEqual([total, 20]);
    const typed = data.map((row) => ({
      ...row,
      ...(row.date && { date: new Date(row.date) }),
      source: "simulated",
    }));
    expect(JSON.parse(JSON.stringify(rows.slice(20, 40)))).toEqual(JSON.parse(JSON.stringify(typed)));
  },
);

test.each(["skater", "goalie", "team"])(
  "the last page of %s game logs ends where the file does",
  async (noun) => {
    for (const filters of ["strength=pp", "last=3&strength=en", "venue=home&period=2&score=tied"]) {
      const address = `/${noun}-games?season=all&${filters}`;
      const rows = await parquet(address);
      const { data, total } = await json(`${address}&limit=1&page=${rows.length}`);
      const { game_id, name } = rows.at(-1);
      expect({ total, data }).toMatchObject({ total: rows.length, data: [{ game_id, name }] });
    }
  },
);

test("game logs hold each player's own log, and a name stays text", async () => {
  const filters = "season=all&type=all&rate=per60";
  const own = (rows) => rows.filter((row) => row.player_id === site.formulaNamed);
  const lines = own(await csv(`/skater-games?${filters}`));
  expect(await csv(`/players/${site.formulaNamed}/games?${filters}&columns=all`)).toMatchObject(lines);
  expect(lines[0].name).toBe("'=1+1 Žák");
  const playoffs = await parquet("/skater-games?season=all&type=playoffs&rate=per60");
  expect(new Set(playoffs.map((row) => row.goals_per60))).toEqual(new Set([null]));
  expect(own(await parquet(`/skater-games?${filters}`))[0].name).toBe("=1+1 Žák");
});

test("a career of shots is one file", async () => {
  const every = await csv("/shots?season=all");
  const own = await csv(`/shots?season=all&shooter=${site.traded}`);
  expect(new Set(own.map(({ season }) => season)).size).toBe(2);
  expect(own).toEqual(every.filter((shot) => shot.shooter_id === site.traded));
});

test("a download holds no connection while it waits, and fails rather than mix two published states", async () => {
  const response = await get("/events?format=csv");
  const pool = globalThis.slotlineDatabase.$client;
  expect(pool.idleCount).toBe(pool.totalCount);
  await site.db.execute("update snapshots set revision = revision + 1");
  await expect(response.text()).rejects.toThrow("published during a download");
});

test.each([0, 300_000])("Parquet of %i rows is typed, and written a row group at a time", async (length) => {
  const columns = [
    { name: "id", type: "integer" },
    { name: "xg", type: "number" },
  ];
  const batch = Array.from({ length }, (_, id) => [id, id % 2 ? null : 1]);
  const pieces = [];
  for await (const piece of parquetChunks({ columns, batches: [batch, batch.slice(0, 2)] }))
    pieces.push(piece);
  const file = await new Blob(pieces).arrayBuffer();
  expect(pieces).toHaveLength(length ? 2 : 1);
  expect(parquetMetadata(file).schema.map(({ type }) => type)).toEqual([undefined, "INT32", "DOUBLE"]);
  const last = await parquetReadObjects({ file, rowStart: length });
  expect(last).toEqual(batch.slice(0, 2).map(([id, xg]) => ({ id, xg })));
});
