import { range, sort, sum } from "d3-array";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { League } from "#lib/hockey/league.ts";
import { winsNeeded } from "#lib/hockey/standings/format.ts";
import { Ranking } from "#lib/hockey/standings/ranking.ts";
import { Seeding } from "#lib/hockey/standings/seeding.ts";
import { pickedOpponent } from "#lib/hockey/standings/table.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { playoffCertainties } from "./arithmetic.ts";
import { Draws, RUNS } from "./draws.ts";
import type { SeasonOdds, SeriesOdds } from "./odds.ts";
import { Playoffs } from "./playoffs.ts";
import { playRegularSeason } from "./regular-season.ts";
import { stakesOf } from "./stakes.ts";
import { type StrengthEstimate, TrueStrengths } from "./strengths.ts";

/** What is believed on the day. Edges are in log-odds of winning. */
export interface Beliefs {
  /** In the order of the schedule's teams. */
  strengths: readonly StrengthEstimate[];
  /** The standard deviation of the change in a strength with each game. */
  drift: number;
  /** The chance that two equal teams go past regulation. */
  extraTime: number;
  /** The home side's edge from the venue and from rest, by the id of a regular-season game. */
  edges: ReadonlyMap<number, number>;
  /** Its edge in a playoff game. */
  homeIce: number;
}

/** The share of runs below a projected range, and above it. */
const TAIL = 0.1;

/** Once the playoffs have begun nothing is left, whatever games are missing. */
function gamesToPlay(schedule: SeasonSchedule, ranking: Ranking, { edges }: Beliefs, gamesPerTeam: number) {
  const { teams, games } = schedule;
  const isOver = games.some(({ type, result }) => type === "playoffs" && result);
  const scheduled = (isOver ? [] : ranking.remaining).map(({ id, date }, at) => ({
    id,
    date,
    home: ranking.home[at],
    away: ranking.away[at],
    edge: edges.get(id) ?? 0,
  }));
  const played = games.filter(({ type, result }) => type === "regular" && result);
  const gp = teams.map(({ id }) => sum(played, ({ home, away }) => Number(home.id === id || away.id === id)));
  const listed = teams.map((_, team) =>
    sum(scheduled, ({ home, away }) => Number(home === team || away === team)),
  );
  const unscheduled = gp.map((count, team) =>
    isOver ? 0 : Math.max(0, gamesPerTeam - count - listed[team]),
  );
  const gamesLeft = listed.map((count, team) => count + unscheduled[team]);
  return { scheduled, unscheduled, gamesLeft, gp };
}

function projectPoints(keys: Float64Array, keyPerPoint: number, most: number) {
  const counts = new Int32Array(most + 1);
  const pointsPerKey = 1 / keyPerPoint;
  for (let run = 0; run < RUNS; run++) counts[(keys[run] * pointsPerKey + 0.5) | 0]++;
  function quantile(share: number) {
    let runs = 0;
    return counts.findIndex((count) => {
      runs += count;
      return runs >= share * RUNS;
    });
  }
  const points = roundTo(sum(counts, (count, points) => count * points) / RUNS, 2);
  return { points, pointsLow: quantile(TAIL), pointsHigh: quantile(1 - TAIL) };
}

/** Fills `order` with a run's final table. Teams level on every count keep the order of `projected`. */
function rankRun(
  keys: Float64Array[],
  run: number,
  projected: Uint8Array,
  order: Uint8Array,
  sorted: Float64Array,
) {
  for (let at = 0; at < projected.length; at++) {
    const key = keys[projected[at]][run];
    let place = at;
    for (; place > 0 && sorted[place - 1] < key; place--) {
      sorted[place] = sorted[place - 1];
      order[place] = order[place - 1];
    }
    sorted[place] = key;
    order[place] = projected[at];
  }
}

/** Seeds and plays every run's playoffs. `picked` is the top seed's choice of opponent, if it has made one. */
function playPlayoffs(
  playoffs: Playoffs,
  seeding: Seeding,
  keys: Float64Array[],
  { projected, picked, isSeeded }: { projected: Uint8Array; picked?: number; isSeeded: boolean },
) {
  const stages = seeding.playoffs.rounds.length + 1;
  const reached = new Int32Array(keys.length * stages);
  const qualified = keys.map(() => new Uint8Array(RUNS));
  const [order, sorted] = [new Uint8Array(keys.length), new Float64Array(keys.length)];
  const lastSeed = 2 ** (stages - 1) - 1;
  let firstRound = seeding.seed(projected, picked);
  for (let run = 0; run < RUNS; run++) {
    if (!isSeeded) {
      rankRun(keys, run, projected, order, sorted);
      // A top seed that has yet to choose takes each of the last two as often.
      firstRound = seeding.seed(order, order[lastSeed - (run & 1)]);
    }
    for (let at = 0; at < firstRound.length; at++) qualified[firstRound[at]][run] = 1;
    playoffs.play(firstRound, run, reached);
  }
  const chances = keys.map((_, team) => range(stages).map((stage) => reached[team * stages + stage] / RUNS));
  return { chances, qualified };
}

/** How many series a team has won, and whether it has lost one. */
function progressOf(teamId: number, series: SeriesOdds[], { playoffs }: Seeding) {
  const winners = series.flatMap(({ round, highId, lowId, highWins, lowWins }) =>
    [highId, lowId].includes(teamId) && Math.max(highWins, lowWins) >= winsNeeded(playoffs.rounds[round])
      ? [highWins > lowWins ? highId : lowId]
      : [],
  );
  const won = winners.filter((id) => id === teamId).length;
  return { won, lost: won < winners.length };
}

/**
 * Plays the rest of a season `RUNS` times. It gives points alone where no playoff format fits the teams, or the
 * playoff games that have been played.
 */
export function simulateSeason(schedule: SeasonSchedule, league: League, beliefs: Beliefs): SeasonOdds {
  const ranking = new Ranking(schedule, league.points);
  const today = ranking.rank();
  const seeding = Seeding.of(schedule);
  const draws = new Draws(`${league.id} ${schedule.season}`);
  const strengths = new TrueStrengths(beliefs.strengths, beliefs.drift, draws);
  const gamesPerTeam = (seeding && schedule.format?.gamesPerTeam) ?? 0;
  const toPlay = gamesToPlay(schedule, ranking, beliefs, gamesPerTeam);
  const { gp, gamesLeft } = toPlay;
  const { keys, nextGames } = playRegularSeason(toPlay, { ranking, strengths, draws }, beliefs.extraTime);
  const teams = schedule.teams.map(({ id, abbrev }, team) => ({
    teamId: id,
    abbrev,
    gp: gp[team],
    gamesLeft: gamesLeft[team],
    pointsNow: ranking.points[team],
    ...projectPoints(
      keys[team],
      ranking.keyPerPoint,
      (gp[team] + gamesLeft[team]) * league.points.regulationWin,
    ),
  }));
  const projected = Uint8Array.from(sort(today, (team) => -teams[team].points));
  const pointsAlone: SeasonOdds = {
    teams: Array.from(projected, (team) => ({ ...teams[team], stages: [], assured: 0, out: false })),
    series: [],
    stakes: [],
    unscheduled: sum(toPlay.unscheduled),
  };
  if (!seeding) return pointsAlone;

  const isOver = sum(gamesLeft) === 0;
  const picked = isOver ? pickedOpponent(schedule, today) : undefined;
  const playoffs = new Playoffs(schedule, seeding, { strengths, draws, homeIce: beliefs.homeIce });
  const isSeeded = isOver && (picked !== undefined || !seeding.playoffs.topSeedPicks);
  const bracket = playoffs.bracket(seeding.seed(projected, picked), isSeeded);
  if (!bracket) return pointsAlone;

  const { chances, qualified } = playPlayoffs(playoffs, seeding, keys, { projected, picked, isSeeded });
  const certainties = playoffCertainties(ranking, seeding, gamesLeft);
  const stakes = nextGames.map(({ id, home, away, homeWon }) =>
    stakesOf(id, homeWon, qualified[home], qualified[away]),
  );
  return {
    ...pointsAlone,
    teams: Array.from(projected, (team) => {
      const { won, lost } = progressOf(teams[team].teamId, bracket.series, seeding);
      const assured = certainties[team] ? 1 + won : 0;
      return { ...teams[team], stages: chances[team], assured, out: lost || certainties[team] === false };
    }),
    series: bracket.series,
    stakes: sort([...stakes, ...bracket.stakes], ({ gameId }) => gameId),
  };
}
