import { otherSide, periodLength, SIDES, type Side } from "#lib/hockey/game.ts";
import type { Random } from "#lib/stats/random.ts";
import { type Conditions, leadOf, type Match, type TeamState } from "./match.ts";
import { playPeriod } from "./period.ts";
import { Scoresheet } from "./scoresheet.ts";
import { freeShot } from "./shooting.ts";

const SHOOTOUT_ROUNDS = 3;

/** Gives the winner the one goal that a shootout is worth. */
function shootout(match: Match): void {
  const { sheet } = match;
  sheet.openPeriod(5, "SO", 0);
  match.second = sheet.periodStart;
  sheet.write("period-start", match.second, "1010");
  for (const side of SIDES) match[side].bench.goalie = match[side].bench.inNet;

  const scored = { home: 0, away: 0 };
  const taken = { home: 0, away: 0 };
  const left = (side: Side) => Math.max(SHOOTOUT_ROUNDS, taken.home) - taken[side];
  const hasWon = (side: Side) => scored[side] > scored[otherSide(side)] + left(otherSide(side));
  for (let side: Side = "home"; !SIDES.some(hasWon); side = otherSide(side)) {
    const order = match[side].bench.lineup.powerPlay;
    if (freeShot(match, side, order[taken[side]++ % order.length])) scored[side]++;
  }
  match[hasWon("home") ? "home" : "away"].goals++;
  sheet.write("shootout-complete", match.second, "1010");
  sheet.write("period-end", match.second, "1010");
}

export function playGame(random: Random, teams: Record<Side, TeamState>, conditions: Conditions): Match {
  const sheet = new Scoresheet({ home: teams.home.id, away: teams.away.id });
  const match: Match = {
    random,
    sheet,
    ...teams,
    chances: new Map(),
    second: 0,
    attacker: null,
    rushUntil: 0,
    reboundUntil: 0,
    delayed: null,
    faceoff: null,
    ...conditions,
  };
  for (let period = 1; period <= 3 || leadOf(match, "home") === 0; period++) {
    if (period === 5 && !match.isPlayoffs) shootout(match);
    else {
      const length = periodLength(period, match.isPlayoffs ? "playoffs" : "regular");
      sheet.openPeriod(period, period > 3 ? "OT" : "REG", length);
      playPeriod(match);
    }
  }
  sheet.write("game-end", match.second, sheet.plays[sheet.plays.length - 1].situationCode);
  return match;
}
