import { sum } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";
import { otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { poissonBinomial } from "#lib/stats/poisson-binomial.ts";
import { continuesFlurry } from "./chances.ts";
import { type GameShot, isContested } from "./game-shots.ts";
import type { GameSummary } from "./game-summary.ts";

/** Margins this wide or wider are counted together. */
export const WIDEST_MARGIN = 4;

/** A side deserved a game that it would win at least this often. */
const DESERVING = 0.6;

export interface Deserved {
  /** The chance of each home margin, from `-WIDEST_MARGIN` up. */
  margins: { margin: number; chance: number }[];
  /** Level games are shared equally, so the two add to 1. */
  wins: Record<Side, number>;
}

type Shot = Pick<GameShot, "side" | "second" | "kind" | "result" | "prior" | "xg">;

/** The chance of a goal from each of a side's flurries. A lone shot is a flurry of one. */
function flurryChances(shots: readonly Shot[], side: Side): number[] {
  const chances: number[] = [];
  shots.forEach((shot, index) => {
    if (shot.side !== side) return;
    const isFresh = index === 0 || shots[index - 1].result === "goal" || shot.prior === "faceoff";
    const earlier = continuesFlurry(shot, shot.kind, isFresh ? null : shots[index - 1])
      ? (chances.pop() ?? 0)
      : 0;
    chances.push(earlier + (1 - earlier) * (isContested(shot) ? shot.xg : 0));
  });
  return chances;
}

/** How a game would end if each flurry gave one goal, or none, by its own chance. `shots` are in order of play. */
export function deservedResult(shots: readonly Shot[]): Deserved {
  const [home, away] = SIDES.map((side) => poissonBinomial(flurryChances(shots, side)));
  const margins = Array.from({ length: 2 * WIDEST_MARGIN + 1 }, (_, i) => ({
    margin: i - WIDEST_MARGIN,
    chance: 0,
  }));
  home.forEach((homeChance, homeGoals) => {
    away.forEach((awayChance, awayGoals) => {
      const margin = clamp(homeGoals - awayGoals, -WIDEST_MARGIN, WIDEST_MARGIN);
      margins[margin + WIDEST_MARGIN].chance += homeChance * awayChance;
    });
  });
  const homeWins = sum(margins, ({ margin, chance }) => (chance * (Math.sign(margin) + 1)) / 2);
  return { margins, wins: { home: homeWins, away: 1 - homeWins } };
}

/** No game is ever certain, so a chance never reads as 0% or 100%. */
export function formatChance(chance: number): string {
  return chance > 0.99 ? "over 99%" : chance < 0.01 ? "under 1%" : formatNumber(chance, "percent0");
}

export function winnerOf({ home, away }: Pick<GameSummary, Side>): Side {
  return home.score > away.score ? "home" : "away";
}

/** Whether the side that deserved the game lost it. */
export function isUpset(game: GameSummary, { wins }: Deserved): boolean {
  return wins[otherSide(winnerOf(game))] >= DESERVING;
}

/** `Maple Leafs 4, Canadiens 3 (OT)`, the winners first. */
export function scoreline(game: GameSummary): string {
  const [winner, loser] = [game[winnerOf(game)], game[otherSide(winnerOf(game))]];
  const ending = { regulation: "", overtime: " (OT)", shootout: " (SO)" }[game.ending];
  return `${winner.name} ${winner.score}, ${loser.name} ${loser.score}${ending}`;
}

/** The scoreline for a heading, where no line may break between a team and its score. */
export function scorelineHeading(game: GameSummary): string {
  return scoreline(game).replace(/ (?=[\d(])/g, "\u00a0");
}

/** Who deserved it, in a few words and then in figures. `places` names the teams: `Toronto`. */
export function verdictOn(game: GameSummary, deserved: Deserved, places: Record<Side, string>) {
  const { wins } = deserved;
  const winner = winnerOf(game);
  const loser = otherSide(winner);
  const better = wins[winner] >= wins[loser] ? winner : loser;
  const headline =
    wins[better] < DESERVING
      ? "Either side could have won"
      : `${places[better]} deserved to win${isUpset(game, deserved) ? ", but lost" : ""}`;
  return {
    headline,
    detail: `On these shots ${places[better]} would win ${formatChance(wins[better])} of the time.`,
  };
}
