// One game that the importer accepts and the pipeline cannot digest would hold up its whole league.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { games } from "#lib/db/imports/schema.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { ODD_VALUES } from "#tests/feeds/mutations.ts";
import * as nhl from "#tests/feeds/nhl-fixture.ts";
import * as pwhl from "#tests/feeds/pwhl-fixture.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { shortenSchedule } from "#tests/support/published-state.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";

const GAMES = Number(process.env.MUTATED_GAMES ?? 200);
const random = seededRandom(Number(process.env.FAULT_SEED ?? 8));
const pick = (items) => items[Math.floor(random() * items.length)];

// These pass a check of type, and so get further in than most odd values.
const NUMBERS = [0, 1, 2, 4, 15, 60, 99, 101, 130, 201, 230, 999, 40_000, 2 ** 31 - 1, -1e30, 1e308];
const LOOKALIKES = [
  [
    /^\d{4}-\d\d-\d\d/,
    (was) => pick(["1850-01-01", "2019-12-31", "2023-09-01", "2024-09-30", "2199-12-31"]) + was.slice(10),
  ],
  [/^\d\d:\d\d$/, () => pick(["00:00", "19:59", "20:00"])],
  [/^\d{8}$/, () => pick([19171918, 20182019, 21992200])],
  [/^1551$/, () => pick(["0000", "0660", "0101", "1991", "1001"])],
  [/^\d+$/, (was) => (typeof was === "string" ? String : Number)(pick(NUMBERS))],
  [/^[A-Z]{1,2}$/, () => pick(["G", "D", "N"])],
];

function nhlGame(index, date) {
  const id = nhl.GAME_ID + index;
  const plays = [
    nhl.faceoff(0),
    nhl.shot(9),
    nhl.shot(11, { xCoord: 60 + (index % 20) }, { type: "goal" }),
    nhl.play("penalty", 20, {
      eventOwnerTeamId: 2,
      duration: 2,
      committedByPlayerId: 201,
      drawnByPlayerId: 101,
    }),
    nhl.shot(30, nhl.AWAY, { type: "missed-shot" }),
    nhl.shot(700, { ...nhl.AWAY, blockingPlayerId: 106 }, { type: "blocked-shot" }),
  ];
  return {
    [`${id}.pbp.json`]: nhl.playByPlay(plays, { id, gameDate: date, startTimeUTC: `${date}T23:00:00Z` }),
    [`${id}.shifts.json`]: { data: nhl.shiftChart().data.map((row) => ({ ...row, gameId: id })) },
  };
}

function pwhlGame(index, date) {
  const id = index + 1;
  const shifts = pwhl.shifts();
  shifts.SiteKit.Parameters.game_id = String(id);
  return {
    [`${id}.pbp.json`]: pwhl.playByPlay(
      pwhl.faceoff(0),
      pwhl.penalty(5, 201),
      pwhl.shot(9),
      ...pwhl.goal(50),
      pwhl.shot(60, 2),
    ),
    [`${id}.summary.json`]: pwhl.summary({
      id,
      seasonId: "1",
      home: 1,
      GameDateISO8601: `${date}T19:00:00-05:00`,
    }),
    [`${id}.shifts.json`]: shifts,
  };
}

/** Picks among fields by name, so that a header's one date is as likely as a long list's many ids. */
function mutate(files) {
  const byName = new Map();
  const visit = (parent, name) => {
    for (const [key, value] of Object.entries(parent)) {
      const field = Array.isArray(parent) ? name : `${name}.${key}`;
      if (typeof value === "object" && value !== null) visit(value, field);
      else byName.set(field, [...(byName.get(field) ?? []), [parent, key]]);
    }
  };
  visit(files, "");
  for (let count = 0; count < 3; count++) {
    const [parent, key] = pick(pick([...byName.values()]));
    const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(String(parent[key])))?.[1];
    parent[key] = lookalike && random() < 0.85 ? lookalike(parent[key]) : pick(ODD_VALUES);
  }
  return files;
}

test.each([
  ["nhl", nhlGame],
  ["pwhl", pwhlGame],
])(
  "every mutated %s game that is imported is also published and studied",
  { timeout: 600_000 },
  async (id, game) => {
    const league = LEAGUES[id];
    const { db, home, context, drop } = await createTestDatabase();
    try {
      await shortenSchedule(home, league);
      const folder = join(home, "files");
      mkdirSync(folder);
      for (let index = 0; index < GAMES; index++) {
        const date = new Date(Date.UTC(2024, 0, 1 + Math.floor((index * 10) / GAMES)))
          .toISOString()
          .slice(0, 10);
        for (const [name, reply] of Object.entries(mutate(game(index, date)))) {
          writeFileSync(join(folder, name), JSON.stringify(reply));
        }
      }
      const { setAside } = await importFiles(context, [folder]);
      const imported = await db.$count(games);
      expect(Math.min(setAside.length, imported)).toBeGreaterThan(GAMES / 10);

      expect((await publishLeague(context, league)).gamesScored).toBe(imported);
      for (const followUp of FOLLOW_UPS) await followUp.run(context, league);
      expect(Object.keys(Object.prototype), "written through a name of __proto__").toEqual([]);
      for (const table of ["shots", "talent", "skater_seasons", "goalie_seasons", "team_seasons"]) {
        const { rows } = await db.execute(
          `select * from ${table} t where t::text ~ '[(,]-?(NaN|Infinity)' limit 1`,
        );
        expect(rows, table).toEqual([]);
      }
    } finally {
      await drop();
    }
  },
);
