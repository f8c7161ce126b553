import { join } from "node:path";
import { sum } from "d3-array";
import { expect, test } from "vitest";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { seasonCode } from "#lib/hockey/season.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { freshImporter } from "#tests/feeds/import-support.ts";
import { describeRealData, REAL_DATA } from "#tests/support/real-data.ts";

const DALLAS = 2023020850;
const SOUND_PLAYS = `archive/nhl/20232024/${DALLAS}.pbp.json.gz`;
const [FRANKEL, CHULI, POULIN] = [6, 85, 31];
const json = (path) => new FeedFile(join(REAL_DATA, path)).json;
const secondsOf = (spans) => sum(spans, ({ start, end }) => end - start);
const secondsAt = (game, situation) =>
  secondsOf(stintsOf(game).stints.filter((stint) => situationOf(stint, "home") === situation));
const iceTime = (game, id) => secondsOf(game.shifts.filter(({ playerId }) => playerId === id));

describeRealData("games as feeds really give them", () => {
  const site = freshImporter();
  async function imported(name, league = "nhl", id = DALLAS) {
    expect(await site.importPaths(join(REAL_DATA, "cases", name))).toMatchObject({
      imported: 1,
      setAside: [],
    });
    return site.game(league, id);
  }

  test("a chart without one goalie gives what the whole chart does", async () => {
    const game = await imported("goalie-missing-from-shifts");
    const whole = parseNhlGame(json(SOUND_PLAYS), json(`replies/nhl/${DALLAS}.shifts.json.gz`));
    expect(secondsAt(game, "5v5") / 60).toBeCloseTo(50.5, 1);
    expect(game.shifts).toEqual(whole.shifts);
  });

  test("a PWHL chart without a goalie's period gives the league's own ice times", async () => {
    const game = await imported("pwhl-goalie-period-missing", "pwhl", 42);
    // The summary has 60:00 and 59:44. Four minors ran their course, and the game ended 107 s into a fifth.
    expect([iceTime(game, FRANKEL), iceTime(game, CHULI)]).toEqual([3600, 3584]);
    expect([secondsAt(game, "en"), secondsAt(game, "5v5")]).toEqual([16, 3600 - 16 - 4 * 120 - 107]);
  });

  test("a PWHL chart that rolls over at goals gives each goal's plus and minus lists", async () => {
    const game = await imported("pwhl-shifts-rolled-over", "pwhl", 42);
    const rows = json("cases/pwhl-shifts-rolled-over/42.pbp.json.gz");
    const { stints } = stintsOf(game);
    const stintOf = stintIndexOfEvents(game, stints);
    const poulinOnFor = game.events.flatMap(({ type, id, side }, at) => {
      if (type !== "goal") return [];
      const on = [...stints[stintOf[at]].homeSkaterIds, ...stints[stintOf[at]].awaySkaterIds];
      const { plus_players, minus_players } = rows[id - 1].details;
      expect(on.sort()).toEqual([...plus_players, ...minus_players].map((player) => player.id).sort());
      return on.includes(POULIN) ? side : [];
    });
    expect(poulinOnFor).toEqual(["home", "home", "away", "home"]);
  });

  test("a final game with only its first period is set aside, and the good copy stands", async () => {
    await site.importPaths(join(REAL_DATA, SOUND_PLAYS));
    const before = await site.rows();
    expect((await site.importPaths(join(REAL_DATA, "cases/plays-cut-short"))).setAside).toMatchObject([
      { cause: "the final score is EDM 4, DAL 3, but the goals in its plays make it 0 to 0" },
    ]);
    expect(await site.rows()).toEqual(before);
    expect(new FeedFile(join(site.archive(), site.archived()[0])).json).toEqual(json(SOUND_PLAYS));
  });

  test.each(["misses-name-no-goalie", "period-field-only"])(
    "%s gives the sound game's events",
    async (name) => {
      const { events } = await imported(name);
      expect(events).toEqual(parseNhlGame(json(SOUND_PLAYS)).events);
      expect(events.filter((event) => isUnblockedAttempt(event) && event.goalieId === null)).toEqual([]);
    },
  );

  // Each has an estimated relief of under two minutes with no shot. MoneyPuck's games played say which were real.
  test.each([
    ["Elliott", 2020020060, false],
    ["Pickard", 2020020175, false],
    ["Hellberg", 2022021053, false],
    ["Tarasov", 2023020772, false],
    ["Alexander", 2022021262, true],
    ["Daccord", 2022021283, true],
    ["Skinner", 2023021022, true],
    ["Vejmelka", 2023021286, true],
  ])("%s played in game %i: %s", (name, id, played) => {
    const path = `archive/nhl/${seasonCode(Math.floor(id / 1e6))}/${id}`;
    const game = parseNhlGame(json(`${path}.pbp.json.gz`), json(`${path}.shifts.json.gz`));
    const goalie = game.roster.find(({ lastName, position }) => lastName === name && position === "G");
    expect(iceTime(game, goalie.playerId) > 0).toBe(played);
  });

  test("hits with mirrored zones stay at the end that the stated side gives", () => {
    const feed = json("replies/nhl/2024021089.pbp.json.gz");
    const xOf = new Map(parseNhlGame(feed).events.map(({ id, x }) => [id, x]));
    const hits = feed.plays.filter((play) => play.typeDescKey === "hit");
    expect(hits.length).toBeGreaterThan(13);
    expect(hits.map((hit) => xOf.get(hit.eventId))).toEqual(
      hits.map((hit) => hit.details.xCoord * (hit.homeTeamDefendingSide === "left" ? 1 : -1) + 0),
    );
  });
});
