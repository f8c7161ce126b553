import { type Game, PERIOD_SECONDS, SIDES } from "#lib/hockey/game.ts";
import { FeedError } from "./errors.ts";

/** A finished game whose plays are not all there. */
export class PartialGame extends FeedError {}

/** No real game goes this long without a play. */
const LONGEST_LULL_SECONDS = 600;

function expectScore({ events, home, away, homeScore, awayScore, ending }: Game): void {
  const [homeGoals, awayGoals] = SIDES.map(
    (side) => events.filter((event) => event.type === "goal" && event.side === side).length,
  );
  const unexplained = [homeScore - homeGoals, awayScore - awayGoals].sort((a, b) => a - b);
  const shootout = ending === "shootout";
  if (unexplained[0] === 0 && unexplained[1] === Number(shootout) && (!shootout || homeGoals === awayGoals))
    return;
  throw new PartialGame(
    `the final score is ${away.abbrev} ${awayScore}, ${home.abbrev} ${homeScore}${shootout ? " after a shootout" : ""}, but the goals in its plays make it ${awayGoals} to ${homeGoals}`,
  );
}

function expectEveryPeriod({ events, seconds }: Game): void {
  const plays = events.filter(({ type }) => type !== "period_start" && type !== "period_end");
  for (let period = 1; period <= Math.ceil(seconds / PERIOD_SECONDS); period++) {
    if (!plays.some((play) => play.period === period)) throw new PartialGame(`period ${period} has no plays`);
  }
  const unplayed = seconds - plays[plays.length - 1].second;
  if (unplayed > LONGEST_LULL_SECONDS) {
    throw new PartialGame(`its plays stop ${Math.floor(unplayed / 60)} minutes before the end of the game`);
  }
}

/** A feed can call a game final while its plays are cut short, or list only its goals and penalties. */
export function expectWhole(game: Game): Game {
  expectScore(game);
  expectEveryPeriod(game);
  if (!game.events.some(({ type }) => type === "shot")) throw new PartialGame("its plays include no saves");
  return game;
}
