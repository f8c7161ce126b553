import { sum } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";
import { poissonBinomial } from "#lib/stats/poisson-binomial.ts";
import { roundTo } from "#lib/stats/round-to.ts";

export interface TalentShot {
  goal: boolean;
  /** For an average player in this one's place. */
  xg: number;
  /** With this player's talent, as it was estimated before the shot. */
  xgWithTalent: number;
}

/** Goals on a player's shots, in parts that add up as they are shown, to one decimal. */
export interface LuckSplit {
  goals: number;
  average: number;
  /** Goals that the player's earlier record added to an average player's. */
  record: number;
  /** What is left. */
  luck: number;
  /** The chance of at least this much luck, in the same direction. */
  chance: number;
}

export function splitLuck(shots: readonly TalentShot[]): LuckSplit {
  const goals = sum(shots, ({ goal }) => Number(goal));
  const withTalent = shots.map(({ xgWithTalent }) => xgWithTalent);
  const [average, expected] = [sum(shots, ({ xg }) => xg), sum(withTalent)].map((xg) => roundTo(xg, 1));
  const chances = poissonBinomial(withTalent);
  return {
    goals,
    average,
    record: roundTo(expected - average, 1),
    luck: roundTo(goals - expected, 1),
    chance: sum(goals >= expected ? chances.subarray(goals) : chances.subarray(0, goals + 1)),
  };
}

const ROLE_WORDS = {
  skaters: { verb: "scored", player: "shooter", good: 1 },
  goalies: { verb: "allowed", player: "goalie", good: -1 },
};

/** Luck that is commoner than this is not worth a figure. */
const ORDINARY = 0.2;
const RAREST = 1000;

function gapWords(goals: number, noun = ""): string {
  return `${formatNumber(Math.abs(goals), "decimal1")} ${goals > 0 ? "more" : "fewer"}${noun}`;
}

/** Answers "skill or luck?" in three short sentences. */
export function luckWords(name: string, subject: keyof typeof ROLE_WORDS, split: LuckSplit): string {
  const { goals, average, record, luck, chance } = split;
  const { verb, player, good } = ROLE_WORDS[subject];
  const extra = roundTo(goals - average, 1);
  const result = `${name} ${verb} ${extra === 0 ? "as many goals as" : `${gapWords(extra, " goals")} than`} an average ${player} would on the same shots.`;
  const past = `${name}'s past record pointed to ${record === 0 ? "an average result" : gapWords(record)}`;
  if (luck === 0) return `${result} ${past}, so luck played no part.`;
  const isLucky = good * luck > 0;
  const oneIn = formatNumber(Number(Math.min(1 / chance, RAREST).toPrecision(2)));
  const rarity =
    chance >= ORDINARY
      ? "That much luck is ordinary."
      : `${1 / chance > RAREST ? "Fewer than" : "About"} one ${player} in ${oneIn} is that ${isLucky ? "lucky" : "unlucky"}.`;
  return `${result} ${past}, which leaves ${formatNumber(Math.abs(luck), "decimal1")} to ${isLucky ? "good" : "bad"} luck. ${rarity}`;
}
