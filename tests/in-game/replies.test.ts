import { describe, expect, test } from "vitest";
import { clockWords, silenceOf } from "#components/in-game/words.ts";
import { readHockeyTechScore } from "#lib/feeds/hockeytech/in-game.ts";
import { readNhlReply } from "#lib/feeds/nhl/in-game.ts";
import { weighReply } from "#lib/hockey/game-reading.ts";
import { faceoff, GAME_ID, playByPlay, shot } from "#tests/feeds/nhl-fixture.ts";
import { CHALLENGE, doomedGoal, notBegun, replyAt } from "#tests/support/game-so-far.ts";

const whole = playByPlay([faceoff(0), shot(30), shot(90), shot(200)]);
const goal = doomedGoal(whole);
const at = (second, ...extra) => readNhlReply(replyAt(whole, second, extra), GAME_ID);

function believed(...readings) {
  let last = null;
  return readings.map((reading) => {
    const { isBelieved, memory } = weighReply(last, reading);
    last = memory;
    return isBelieved;
  });
}

describe("which replies are believed", () => {
  test("a stale one is not, however often it comes", () => {
    expect(believed(at(100), at(40), at(40), at(95), at(100))).toEqual([true, false, false, false, true]);
  });

  test("nor one from the same second that lacks its goal", () => {
    expect(believed(at(100), at(100, goal), at(100))).toEqual([true, true, false]);
  });

  test("a shorter one with a later clock is", () => {
    expect(believed(at(100, goal), at(101))).toEqual([true, true]);
  });

  test("an overturned goal goes, and a stale reply cannot bring it back", () => {
    expect(believed(at(100, goal), at(100, CHALLENGE), at(100, goal))).toEqual([true, true, false]);
  });

  test("a clock that a review wound back is believed the second time", () => {
    expect(believed(at(100, goal), at(92, CHALLENGE), at(92, CHALLENGE), at(93))).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  test("so is a play struck out while the clock is stopped", () => {
    expect(believed(at(100, CHALLENGE), at(100), at(100))).toEqual([true, false, true]);
  });

  test("a score with no clock goes down only when the feed repeats it", () => {
    const score = (home) => ({
      clock: { phase: "playing", time: null },
      score: { home, away: 0 },
      game: null,
    });
    expect(believed(...[1, 2, 1, 2, 1, 1].map(score))).toEqual([true, true, false, true, false, true]);
  });
});

test("an NHL reply's clock, before, between and after the periods", () => {
  const words = (change) => clockWords(readNhlReply({ ...replyAt(whole, 100), ...change }, GAME_ID).clock);
  expect(readNhlReply(notBegun(whole), GAME_ID)).toBeNull();
  expect(words({})).toBe("18:20 left in the 1st");
  expect(words({ clock: { secondsRemaining: 865, inIntermission: true } })).toBe("End of the 1st");
  expect(words({ periodDescriptor: { number: 5, periodType: "SO" } })).toBe("Shootout");
  expect(words({ periodDescriptor: { number: 5, periodType: "OT" } })).toBe("18:20 left in overtime 2");
  expect(words({ gameState: "OFF" })).toBe("Final");
  expect(() => readNhlReply(whole, GAME_ID + 1)).toThrow("holds game");
});

test.each([
  ["In Progress (7:05 remaining in 2nd)", "7:05 left in the 2nd"],
  ["In Progress (0:00 remaining in 1st)", "End of the 1st"],
  ["In Progress (4:00 remaining in OT1)", "4:00 left in overtime"],
  ["Unofficial Final", "Game over"],
  ["Something new", "In progress"],
])("a PWHL status of %s", (status, words) => {
  const team = { stats: { goals: 1 } };
  const details = { id: 7, started: "1", final: "0", status };
  expect(clockWords(readHockeyTechScore({ details, homeTeam: team, visitingTeam: team }, 7).clock)).toBe(
    words,
  );
});

test("a game has an age once its feed has been quiet for a minute, unless it is final", () => {
  const line = (phase) => ({ clock: { phase }, heardAt: 0 });
  const ages = [59, 60, 200, 7300].map((seconds) => silenceOf(line("playing"), 1000 * seconds));
  expect(ages).toEqual([null, "1 minute", "3 minutes", "2 hours"]);
  expect(silenceOf(line("final"), 1e6)).toBeNull();
});
