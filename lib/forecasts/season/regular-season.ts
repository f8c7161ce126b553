// Plays out the regular season, one game at a time through all the runs.

import { groups, pairs, range, sort, sum } from "d3-array";
import { dayNumber } from "#lib/hockey/days.ts";
import { OUTCOME } from "#lib/hockey/standings/outcomes.ts";
import type { Ranking } from "#lib/hockey/standings/ranking.ts";
import { type Draws, RUNS } from "./draws.ts";
import { closeMargins, homeWinsByRun, LANES, MOST_GAMES, play, strengthByte, totalsOf } from "./lanes.ts";
import type { TrueStrengths } from "./strengths.ts";

interface GameToPlay {
  id: number;
  date: string;
  /** Indexes into the schedule's teams. */
  home: number;
  away: number;
  /** The home side's, from home ice and rest. */
  edge: number;
}

/** What is left of a regular season. */
interface GamesToPlay {
  scheduled: GameToPlay[];
  /** By team: how many more it must play, against opponents that no schedule names. */
  unscheduled: number[];
  /** By team: both kinds together. */
  gamesLeft: number[];
}

/** Strength is held still for this long. */
const SPELL_DAYS = 42;
const TURNS = 1000;
const UNSCHEDULED_TURN = TURNS + 1;
const PLAYOFF_TURN = TURNS + 2;
/** Of drift: about the middle of a deep playoff run. */
const PLAYOFF_GAMES = 8;

/**
 * Returns each team's final `Ranking` key in each run, and in which runs the home side won each team's next game.
 * It leaves `strengths` as they are in the playoffs.
 */
export function playRegularSeason(
  { scheduled, unscheduled, gamesLeft }: GamesToPlay,
  { ranking, strengths, draws }: { ranking: Ranking; strengths: TrueStrengths; draws: Draws },
  extraTime: number,
) {
  if (Math.max(...gamesLeft) > MOST_GAMES)
    throw new Error(`A team's schedule has more than ${MOST_GAMES} games`);
  const close = closeMargins(extraTime);
  const contender = () => ({ strengths: new Int32Array(RUNS / LANES), tallies: new Int32Array(RUNS) });
  const teams = gamesLeft.map(contender);
  const next = new Set(
    range(teams.length).map((team) => scheduled.find(({ home, away }) => home === team || away === team)),
  );
  const nextGames: (GameToPlay & { homeWon: Uint8Array })[] = [];

  let sinceDrift = 0;
  /** A spell is played at the strengths of its middle. */
  function enterSpell(appearances: number, turn: number) {
    const half = appearances / teams.length / 2;
    strengths.drift(sinceDrift + half, turn);
    for (const [at, team] of teams.entries()) strengths.pack(at, team.strengths);
    sinceDrift = half;
  }

  const spells = groups(scheduled, ({ date }) => Math.floor(dayNumber(date) / SPELL_DAYS));
  for (const [spell, games] of sort(spells, ([spell]) => spell)) {
    enterSpell(2 * games.length, 1 + (spell % TURNS));
    for (const game of games) {
      const [home, away, luck] = [teams[game.home], teams[game.away], draws.game(game.id)];
      const edge = strengths.scale * game.edge;
      play(home, away, edge, luck, close);
      if (next.has(game)) nextGames.push({ ...game, homeWon: homeWinsByRun(home, away, edge, luck) });
    }
  }

  const appearances = sum(unscheduled);
  if (appearances > 0) {
    enterSpell(appearances, UNSCHEDULED_TURN);
    const average = contender();
    new Uint8Array(average.strengths.buffer).fill(strengthByte(0));
    for (const [team, count] of unscheduled.entries()) {
      for (const game of range(count))
        play(teams[team], average, 0, draws.unscheduledGame(team, game), close);
    }
  }
  strengths.drift(sinceDrift + PLAYOFF_GAMES, PLAYOFF_TURN);

  const { home: win, away: loss } = OUTCOME;
  const ladder = [loss.regulation, loss.overtime, win.shootout, win.overtime, win.regulation].map(
    (outcome) => ranking.homeKeys[outcome],
  );
  const rungs = pairs(ladder, (worse, better) => better - worse);
  const keys = teams.map((team, at) =>
    totalsOf(team, ranking.playedKeys[at] + gamesLeft[at] * ladder[0], rungs),
  );
  return { keys, nextGames };
}
