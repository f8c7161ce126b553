import { sum } from "d3-array";
import { stakeWords } from "#components/games/forecast-figures.tsx";
import { VISITORS_FIRST, whenTaken } from "#components/games/shot-words.ts";
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { type DayOdds, settled } from "#lib/forecasts/season/odds.ts";
import { formatCount, formatDate, possessive } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import { turningPoint } from "#lib/ratings/goal-swings.ts";
import type { WinCurve } from "#lib/ratings/win-probability.ts";
import { formatChance, winnerOf } from "#lib/totals/deserved.ts";
import { isContested } from "#lib/totals/game-shots.ts";

const BEST_CHANCES = 10;

export function bestChances({ shots, places }: GameDetail): string {
  const best = shots
    .filter(isContested)
    .sort((a, b) => b.xg - a.xg)
    .slice(0, BEST_CHANCES);
  const home = sum(best, ({ side }) => Number(side === "home"));
  const away = best.length - home;
  const who = home === away ? "Each side" : places[home > away ? "home" : "away"];
  return `${who} had ${Math.max(home, away)} of the ${best.length} best chances`;
}

export function describeFit({ game, segment }: GameDetail, release: string): string {
  const games = formatCount(segment.trainingGames, "game");
  const fit = game.bootstrap
    ? "This is one of the first games loaded, so the model had already seen its result."
    : segment.origin === "starter"
      ? "It had learned from earlier seasons only."
      : `It had learned from ${games}, all played before ${formatDate(segment.firstDate)}.`;
  return `Shots were valued by model ${release} (fit ${segment.index}). ${fit}`;
}

export function turningPointWords({ summary, places, events }: GameDetail, curve: WinCurve): string {
  const winner = winnerOf(summary);
  const turn = turningPoint(curve, events.goals, winner);
  if (!turn) return `${places[winner]} won it in the shootout.`;
  const { goal, before, after } = turn;
  const scored = `The turning point was ${goal.player ? `${possessive(goal.player.name)}` : "the"} goal at ${whenTaken(goal).replace(", ", " of the ").replace("the overtime", "overtime")}`;
  return after === 1 && goal.period > 3
    ? `${scored}, which won a game that stood at ${formatChance(before)} for ${places[winner]}.`
    : `${scored}, which lifted ${possessive(places[winner])} chance of winning from ${formatChance(before)} to ${formatChance(after)}.`;
}

/** A side's chance of the playoffs or of its series, in words. Null where the odds do not give one. */
function chanceOf({ game, teams }: GameDetail, side: Side, odds: DayOdds): string | null {
  const { id } = teams[side];
  const team = odds.teams.find(({ teamId }) => teamId === id);
  const pair = [teams.home.id, teams.away.id];
  const series = odds.series.find(({ highId, lowId }) => pair.includes(highId) && pair.includes(lowId));
  const stage = game.type === "regular" ? 0 : series && series.round + 1;
  if (!team || stage === undefined || team.stages.length === 0) return null;
  const reached = settled(team, stage);
  return reached === null ? formatChance(team.stages[stage]) : reached ? "100%" : "0%";
}

/** Empty when the day moved neither side's chance. */
export function stakesWords(
  detail: GameDetail,
  { before, after }: Record<"before" | "after", DayOdds>,
): string {
  // In a series, the loser's chance only mirrors the winner's.
  const sides = detail.game.type === "playoffs" ? [winnerOf(detail.summary)] : VISITORS_FIRST;
  const moves = sides.flatMap((side) => {
    const [from, to] = [before, after].map((odds) => chanceOf(detail, side, odds));
    return from && to && from !== to ? [{ place: detail.places[side], move: `from ${from} to ${to}` }] : [];
  });
  if (moves.length === 0) return "";
  const [first, second] = moves;
  const others = second ? `, and ${possessive(second.place)} ${second.move}` : "";
  const cause = detail.game.type === "regular" ? "The day's results" : "The result";
  return `${cause} took ${possessive(first.place)} chance ${stakeWords(detail.game.type)} ${first.move}${others}.`;
}
