import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { stintsOf } from "#lib/hockey/stints.ts";
import { freshImporter } from "./import-support.ts";
import { ODD_VALUES } from "./mutations.ts";
import { bios, faceoff, GAME_ID, play, playByPlay, shiftChart, shot } from "./nhl-fixture.ts";
import * as pwhl from "./pwhl-fixture.ts";

const site = freshImporter();
const PBP = `${GAME_ID}.pbp.json`;
const good = JSON.stringify(playByPlay());
// Gzip members may be chained: this is 2 GB unzipped.
const bomb = Buffer.concat(Array(2048).fill(gzipSync(Buffer.alloc(2 ** 20))));

test.each([
  ["empty", ""],
  ["cut short", good.slice(0, 500)],
  ["a web page", "<!doctype html><title>429</title>"],
  ["damaged gzip", gzipSync(good).subarray(0, 200)],
  ["not text", Buffer.alloc(100)],
  ["larger than 8 MB", Buffer.alloc(2 ** 23 + 1, " ")],
  ["unzips to more than 8 MB", bomb],
  ["not a valid play-by-play", "[".repeat(200_000) + "]".repeat(200_000)],
  ["plays has more than 5000 entries", playByPlay(undefined, { plays: Array(500_000).fill(0) })],
  ["holds game 2023020002", playByPlay(undefined, { id: 2023020002 })],
])("a file that is %s is set aside, and loses nothing", async (cause, body) => {
  await site.bring({ [PBP]: good });
  const [before] = await site.rows();
  const summary = await site.bring({ [PBP]: body, "other.json": playByPlay(undefined, { id: GAME_ID + 5 }) });
  expect(summary).toMatchObject({ imported: 1, setAside: [{ cause: expect.stringContaining(cause) }] });
  expect((await site.rows())[0]).toEqual(before);
});

test.each([
  ["an error: Invalid key", { error: "Invalid key" }],
  ["denied access", "Feed type access denied."],
  ["needs its game's id", [pwhl.shot(10)]],
  ["of a known league", { hello: "world" }],
])("an unnamed file is refused with %s", async (cause, body) => {
  expect((await site.bring({ "reply.json": body })).setAside[0].cause).toContain(cause);
});

const SOUND = {
  [PBP]: playByPlay([
    faceoff(0),
    shot(9),
    play("penalty", 20, { eventOwnerTeamId: 2, duration: 2 }),
    shot(30, {}, { type: "goal" }),
  ]),
  "shifts.json": shiftChart(),
  "20232024/bios.json": bios([101, "L"], [102, "R"]),
  "42.pbp.json": pwhl.playByPlay(pwhl.faceoff(0), pwhl.penalty(5, 201), pwhl.goal(50), pwhl.shot(60, 2)),
  "42.summary.json": pwhl.summary({ home: 1 }),
  "42.shifts.json": pwhl.shifts(),
  "seasons.json": pwhl.seasons(["5", "1", "0"]),
};

function slots(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]);
}

function mutate(json, { inBytes, at, value }) {
  if (inBytes) {
    const bytes = value % 2 ? gzipSync(JSON.stringify(json)) : Buffer.from(JSON.stringify(json));
    bytes[at % bytes.length] ^= 1 + value;
    return bytes;
  }
  const copy = structuredClone(json);
  const [parent, key] = slots(copy)[at % slots(copy).length];
  parent[key] = ODD_VALUES[value];
  return copy;
}

test("mutated files never crash the import, and what goes in is a sound game", async () => {
  const mutation = fc.record({
    inBytes: fc.constantFrom(false, false, false, true),
    at: fc.noBias(fc.nat(1e6)),
    value: fc.nat(ODD_VALUES.length - 1),
  });
  const names = Object.keys(SOUND);
  await fc.assert(
    fc.asyncProperty(fc.tuple(...names.map(() => mutation)), async (mutations) => {
      await site.clearDatabase();
      await site.bring(
        Object.fromEntries(names.map((name, index) => [name, mutate(SOUND[name], mutations[index])])),
      );
      for (const { league, id } of await site.rows()) {
        const game = await site.game(league, id);
        for (const event of game.events.filter(isUnblockedAttempt)) {
          expect(event.side && event.shotType).toBeTruthy();
          expect(event.goalieId !== null).toBe(
            event.side === "home" ? event.awayGoalieIn : event.homeGoalieIn,
          );
        }
        expect(stintsOf(game).stints.every(({ start, end }) => start < end && end <= game.seconds)).toBe(
          true,
        );
      }
    }),
    { seed: 8, numRuns: 80 },
  );
});
