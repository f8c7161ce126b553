import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FeedError, SkippedGame } from "#lib/feeds/errors.ts";
import { parseNhlBios } from "#lib/feeds/nhl/bios.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { AWAY, bios, excerpt, faceoff, play, shot, team } from "./nhl-fixture.ts";

const parse = (plays, header = {}) => parseNhlGame(excerpt(plays, header));
const xs = (game) => game.events.map((event) => event.x);
const strength = (event) => `${event.homeSkaters}v${event.awaySkaters}`;
const noSide = { homeTeamDefendingSide: undefined };

describe("direction", () => {
  const hitAtCentre = (seconds, rest) =>
    play("hit", seconds, { eventOwnerTeamId: 1, xCoord: -10, yCoord: 3, zoneCode: "N" }, rest);

  test("is inferred when no side is given, for neutral-zone events too", () => {
    const game = parse([
      hitAtCentre(5, noSide),
      shot(10, { xCoord: -70 }, noSide),
      shot(20, { ...AWAY, xCoord: 60 }, noSide),
      hitAtCentre(5, { ...noSide, period: 2 }),
    ]);
    expect(xs(game)).toEqual([10, 70, -60, -10]);
    expect(game.events[1].y).toBe(-5);
  });

  test("survives a side that is reversed all game", () => {
    const game = parse([shot(10, { xCoord: -70 }), hitAtCentre(20, {}), shot(30, { ...AWAY, xCoord: 60 })]);
    expect(xs(game)).toEqual([70, 10, -60]);
    expect(game.repairs).toEqual({ direction: 3 });
  });

  test("follows a side and coordinates that flip within a period", () => {
    const flipped = { homeTeamDefendingSide: "right" };
    expect(
      xs(parse([shot(10), shot(20, { xCoord: -60 }, flipped), hitAtCentre(25, flipped), shot(30)])),
    ).toEqual([70, 60, 10, 70]);
  });

  test("keeps a real long shot, but overrules a wrong zone and a tip at the shooter's own net", () => {
    const ownEnd = { xCoord: -80, zoneCode: "D" };
    const game = parse([
      shot(5),
      shot(10, ownEnd),
      shot(20, { zoneCode: "D" }),
      shot(30, { ...ownEnd, shotType: "tip-in" }),
    ]);
    expect(xs(game)).toEqual([70, -80, 70, 80]);
  });

  test.each(["hit", "giveaway", "takeaway"])(
    "of a %s follows the stated side, not a mirrored zone",
    (type) => {
      const mirrored = (seconds) =>
        play(type, seconds, { eventOwnerTeamId: 1, xCoord: 80, yCoord: 30, zoneCode: "D" });
      const game = parse([mirrored(5), hitAtCentre(7, {}), shot(10), mirrored(15)], {
        season: 20242025,
        gameDate: "2024-10-10",
      });
      expect(xs(game)).toEqual([80, -10, 70, 80]);
      expect(game.repairs).toEqual({});
    },
  );

  test("reads a block's zone as the blocker's, opponent or teammate", () => {
    const block = (seconds, blockingPlayerId, zoneCode) =>
      shot(seconds, { xCoord: -60, blockingPlayerId, zoneCode }, { type: "blocked-shot", ...noSide });
    expect(xs(parse([block(5, 202, "D")]))).toEqual([60]);
    expect(xs(parse([block(5, 102, "O")]))).toEqual([60]);
  });

  test("of a shot depends on neither its result nor anything later", () => {
    const attempt = fc.record({
      away: fc.boolean(),
      xCoord: fc.integer({ min: -99, max: 99 }),
      zoneCode: fc.constantFrom("O", "D", "N", undefined),
      side: fc.constantFrom("left", "right", undefined),
    });
    fc.assert(
      fc.property(fc.array(attempt, { minLength: 1, maxLength: 20 }), fc.nat(), (attempts, pick) => {
        const cut = pick % attempts.length;
        const build = (last, type) =>
          attempts
            .slice(0, last + 1)
            .map(({ away, side, ...details }, index) =>
              shot(
                index + 1,
                { ...(away && { ...AWAY, scoringPlayerId: 201 }), ...details },
                { homeTeamDefendingSide: side, ...(index === last && { type }) },
              ),
            );
        const whole = parse(build(attempts.length - 1, "shot-on-goal")).events[cut];
        const flipped = parse(build(cut, "goal")).events[cut];
        expect([flipped.x, flipped.y]).toEqual([whole.x, whole.y]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("manpower", () => {
  test("a named goalie overrules a code that says empty net, for as long as the code sticks", () => {
    const pulled = { situationCode: "0651" };
    const game = parse([shot(10, {}, pulled), faceoff(12, pulled), faceoff(20), faceoff(30, pulled)]);
    expect(game.events[0]).toMatchObject({ goalieId: 230, awayGoalieIn: true, awaySkaters: 5 });
    expect(game.events.map((event) => event.awayGoalieIn)).toEqual([true, true, true, false]);
  });

  test.each(["goal", "missed-shot"])("a %s with no goalie named is at an empty net", (type) => {
    const game = parse([shot(10, { goalieInNetId: undefined }, { type })]);
    expect(game.events[0]).toMatchObject({ goalieId: null, awayGoalieIn: false, awaySkaters: 6 });
    expect(game.repairs).toEqual({ empty_net: 1 });
  });

  test("a feed that never names the goalie on a miss does not empty the net", () => {
    const misses = [1, 2, 3, 4, 5].map((second) =>
      shot(second, { goalieInNetId: null }, { type: "missed-shot" }),
    );
    expect(parse([...misses, shot(9, { goalieInNetId: 231 })]).events.map((event) => event.goalieId)).toEqual(
      Array(6).fill(231),
    );
  });

  test("nor does it empty the other team's", () => {
    const misses = [1, 2, 3, 4, 5, 6].map((second) =>
      shot(second, { ...(second % 2 && AWAY), goalieInNetId: null }, { type: "missed-shot" }),
    );
    expect(parse(misses).events.map((event) => event.goalieId)).toEqual([130, 230, 130, 230, 130, 230]);
  });

  test.each([undefined, "1771", "junk"])("the code %s gives way to the one before", (situationCode) => {
    const game = parse([faceoff(5, { situationCode: "1451" }), shot(10, {}, { situationCode })]);
    expect(strength(game.events[1])).toBe("5v4");
    expect(game.repairs).toEqual({ situation_code: 1 });
  });

  test("a penalty shot is known by its code or its award, but the shootout's code at the buzzer is not one", () => {
    const award = play("penalty", 50, { eventOwnerTeamId: 2, typeCode: "PS", duration: 0 });
    const overtime = { period: 4, situationCode: "1010" };
    const game = parse([
      shot(10, {}, { situationCode: "1010" }),
      award,
      shot(50),
      shot(300, {}, overtime),
      play("period-end", 300, {}, overtime),
    ]);
    const attempts = game.events.filter(isUnblockedAttempt);
    expect(attempts.map((event) => event.penaltyShot)).toEqual([true, true, false]);
    expect(attempts.map(strength)).toEqual(["5v5", "5v5", "5v5"]);
  });

  test("codes shuffled among a game's events are rebuilt from its penalties", () => {
    const shots = Array.from({ length: 30 }, (_, n) =>
      shot(n * 30 + 10, {}, { situationCode: n % 2 ? "1541" : "1551" }),
    );
    const game = parse([...shots, play("penalty", 45, { eventOwnerTeamId: 2, duration: 2 })]);
    const uneven = game.events.filter((event) => strength(event) !== "5v5");
    expect(uneven.map((event) => `${event.second} ${strength(event)}`)).toEqual([
      "70 5v4",
      "100 5v4",
      "130 5v4",
      "160 5v4",
    ]);
    expect(game.repairs.shuffled_codes).toBe(1);
  });
});

describe("periods", () => {
  const fifth = (periodType) => ({ period: 5, periodType });

  test.each(["OT", "SO"])("a fifth playoff period labelled %s is played out", (label) => {
    const game = parse([faceoff(0, fifth(label)), shot(75, {}, { type: "goal", ...fifth(label) })], {
      gameType: 3,
    });
    expect(game).toMatchObject({ ending: "overtime", seconds: 4875 });
    expect(game.events[1].type).toBe("goal");
  });

  test.each([2, 3])("a shootout in a game of type %i shows only in the score", (gameType) => {
    const winner = shot(0, {}, { type: "goal", situationCode: "1010", ...fifth("SO") });
    const game = parse([shot(10), winner], { gameType, homeTeam: { ...team(1, "HOM"), score: 1 } });
    expect(game).toMatchObject({ ending: "shootout", seconds: 3900, homeScore: 1 });
    expect(game.events.map((event) => event.type)).toEqual(["shot"]);
  });

  test("events logged late go back by the clock, and a shot comes before its own whistle", () => {
    const game = parse([play("stoppage", 20), shot(20), faceoff(20), shot(40), shot(15), shot(20, AWAY)]);
    expect(game.events.map((event) => event.id)).toEqual([5, 2, 6, 1, 3, 4]);
  });
});

describe("fields", () => {
  test("unknown and missing types, strangers and wrong owners are kept and counted", () => {
    const game = parse([
      play("drone-delay", 1),
      shot(2, { shotType: "lacrosse" }),
      shot(3, { shotType: undefined }, { type: "goal" }),
      shot(4, { shootingPlayerId: 999, xCoord: 400 }),
      shot(5, { eventOwnerTeamId: 2, blockingPlayerId: 202, zoneCode: "D" }, { type: "blocked-shot" }),
      { ...shot(6), eventId: 2 },
      { ...shot(7), timeInPeriod: "77:00" },
    ]);
    expect(game.events).toMatchObject([
      { type: "other" },
      { shotType: "other" },
      { shotType: "wrist" },
      { playerId: null, side: "home", x: null },
      { side: "home", opponentId: 202, shotType: null },
      { id: 7, second: 5 },
    ]);
    expect(game.repairs).toEqual({
      unknown_event: 1,
      shot_type: 1,
      unknown_player: 1,
      off_rink: 1,
      event_owner: 1,
      duplicate_event: 1,
      bad_clock: 1,
    });
  });

  test("two players with one name stay two", () => {
    const feed = excerpt([shot(1), shot(2, { shootingPlayerId: 102 })]);
    feed.rosterSpots[1].lastName = feed.rosterSpots[0].lastName;
    const game = parseNhlGame(feed);
    expect(game.roster.filter((spot) => spot.lastName === "Number 101")).toHaveLength(2);
    expect(game.events.map((event) => event.playerId)).toEqual([101, 102]);
  });

  test.each([
    [team(1, "ATL", "Atlanta", "Thrashers"), "Thrashers", "WPG"],
    [team(1, "ARI", "Arizona", "Coyotes"), "Coyotes", "UTA"],
    [team(1, "UTA", "Utah", "Utah Hockey Club"), "Hockey Club", "UTA"],
    [{ ...team(1, "UTA", "Utah"), commonName: undefined, name: { default: "Mammoth" } }, "Mammoth", "UTA"],
  ])("a team keeps that season's name and its franchise", (homeTeam, name, franchise) => {
    expect(parse(undefined, { homeTeam }).home).toMatchObject({ abbrev: homeTeam.abbrev, name, franchise });
  });

  test("a neutral site keeps its own venue, by which the rink map leaves it out", () => {
    expect(parse(undefined, { venue: { default: "Avicii Arena" } }).venue).toBe("Avicii Arena");
  });

  test("a date outside the game's season is refused, but the summer playoffs of 2020 are not", () => {
    expect(() => parse(undefined, { season: 20182019 })).toThrow("dated 2023-10-10, outside its season");
    expect(() => parse(undefined, { gameDate: "2023-08-31" })).toThrow("outside its season");
    expect(() => parse(undefined, { gameDate: "2024-09-20" })).toThrow("outside its season (2023-24)");
    expect(parse(undefined, { startTimeUTC: "1970-01-01T00:00:00Z" }).date).toBe("2023-10-10");
    const summer = { gameDate: "2020-09-28", startTimeUTC: "2020-09-29T00:00:00Z" };
    expect(parse(undefined, { season: 20192020, ...summer }).season).toBe(2019);
    expect(() => parse(undefined, { season: 20202021, ...summer })).toThrow("outside its season");
  });

  test("a simulated game is the demo league's, and cannot take an NHL id", () => {
    const header = {
      league: "demo",
      id: 920020001,
      season: 20202021,
      gameDate: "2020-10-10",
      startTimeUTC: "2020-10-10T23:00:00Z",
    };
    expect(parse(undefined, header)).toMatchObject({
      league: "demo",
      season: 2020,
    });
    expect(() => parse(undefined, { league: "demo" })).toThrow(/id does not fit its league/);
  });

  test.each([{ gameType: 1 }, { gameState: "LIVE" }, { gameState: "FUT", plays: [], rosterSpots: [] }])(
    "%o is skipped",
    (header) => {
      expect(() => parse(undefined, header)).toThrow(SkippedGame);
    },
  );

  test.each([
    [[shot(1, { xCoord: "far" })], {}, "its field plays[0].details.xCoord is not a number"],
    [[{ ...shot(1), periodDescriptor: undefined }], {}, "its field plays[0].periodDescriptor is missing"],
    [[shot(1, {}, { period: 40 })], {}, "its field plays[0].periodDescriptor.number cannot be 40"],
    [[], {}, "its field plays is empty"],
    [undefined, { gameDate: "soon" }, 'its field gameDate cannot be "soon"'],
    [undefined, { gameDate: "1066-10-14" }, 'its field gameDate cannot be "1066-10-14"'],
  ])("a bad field is named in a sentence (%#)", (plays, header, cause) => {
    expect(() => parse(plays, header)).toThrow(new FeedError(`not a valid play-by-play: ${cause}`));
  });

  test("a bare period stands in for the descriptor, and a shootout is still told from overtime", () => {
    for (const fifth of [[faceoff(0, { period: 5 })], [shot(0, {}, { period: 5 })]]) {
      const plays = [shot(10), shot(20, {}, { period: 2 }), ...fifth];
      const bare = plays.map(({ periodDescriptor, ...rest }) => ({
        ...rest,
        period: periodDescriptor.number,
      }));
      const game = parse(bare, { gameType: 3 });
      expect(game.events.slice(0, 2).map((event) => event.second)).toEqual([10, 1220]);
      expect(game.ending).toBe(fifth[0].typeDescKey === "faceoff" ? "overtime" : "shootout");
    }
  });

  test("bios give hand and birth date, and one page of several is refused", () => {
    expect(parseNhlBios(bios([101, "L"], [102, ""]))).toEqual([
      { playerId: 101, hand: "L", birthDate: "2000-02-29" },
      { playerId: 102, hand: null, birthDate: "2000-02-29" },
    ]);
    expect(() => parseNhlBios({ ...bios([101, "L"]), total: 900 })).toThrow(/1 of 900/);
  });
});
