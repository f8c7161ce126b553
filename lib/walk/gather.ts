import { allocateShots, COLUMNS } from "#lib/xg/shot-columns.ts";
import { SHOT_KINDS, type ShotKind, type Shots } from "#lib/xg/shots.ts";

/** The shots of one kind from several games as one table, for a model, with the way there and back. */
export interface Gathered {
  shots: Shots;
  /** The row at which a game's shots start. */
  firstRow(game: number): number;
  /** One value per shot of each game, to one per gathered row. */
  collect(byGame: readonly Float64Array[]): Float64Array;
  /** The reverse; shots of other kinds get 0. */
  spread(values: Float64Array): Float64Array[];
}

/** Rows `from` up to `to` of one game, which land at `at`. Most shots are modelled, so runs are long. */
interface Run {
  game: number;
  from: number;
  to: number;
  at: number;
}

type Column = Int32Array | Float32Array | Float64Array;

function copyRun({ from, to, at }: Run, part: Column, whole: Column): void {
  if (to - from === part.length) whole.set(part, at);
  else for (let row = from; row < to; row++) whole[at + row - from] = part[row];
}

/** The table has only the columns in `names`. */
export function gather(games: readonly { shots: Shots }[], kind: ShotKind, names = COLUMNS): Gathered {
  const code = SHOT_KINDS.indexOf(kind);
  const runs: Run[] = [];
  let length = 0;
  const firstRows = games.map(({ shots: { kind: kinds } }, game) => {
    const first = length;
    for (let from = kinds.indexOf(code), to = 0; from >= 0; from = kinds.indexOf(code, to)) {
      to = from + 1;
      while (to < kinds.length && kinds[to] === code) to++;
      runs.push({ game, from, to, at: length });
      length += to - from;
    }
    return first;
  });

  const shots = allocateShots(length, names);
  // Run by run, since a game's columns lie together in memory.
  for (const run of runs) {
    const source = games[run.game].shots;
    for (const name of names) copyRun(run, source[name], shots[name]);
  }
  return {
    shots,
    firstRow: (game) => firstRows[game] ?? length,
    collect(byGame) {
      const whole = new Float64Array(length);
      for (const run of runs) copyRun(run, byGame[run.game], whole);
      return whole;
    },
    spread(values) {
      const byGame = games.map((game) => new Float64Array(game.shots.length));
      for (const { game, from, to, at } of runs) byGame[game].set(values.subarray(at, at + to - from), from);
      return byGame;
    },
  };
}
