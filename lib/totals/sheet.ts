// A sheet is all that totals keep of a game. It holds each attempt once, with who was on the ice, where a row of
// sums for each player and split would repeat it hundreds of times. `sheet-sums.ts` adds sheets up.
import { type GameType, MOST_PLAYERS, type ShiftSource, type Side } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS, type Strength } from "#lib/hockey/strength.ts";

/** Where each side's team sits among the members. Players follow. */
export const TEAM_INDEX: Record<Side, number> = { home: 0, away: 1 };
/** In place of a member that the roster does not name. */
export const NOBODY = 255;

/** The bytes of a member: indexes into `SUBJECTS` and `SIDES`, and the `strengthBit`s at which the game counts as played. */
export const MEMBER = { subject: 0, side: 1, played: 2, bytes: 3 } as const;

/** The bytes of an attempt: its cell for each side, its outcome, and then members. */
export const ATTEMPT = {
  cell: 0,
  opposingCell: 1,
  outcome: 2,
  shooter: 3,
  /** The team, then its skaters on the ice. */
  attackers: 4,
  /** The goalie, the team, then its skaters on the ice. */
  defenders: 5 + MOST_PLAYERS,
  bytes: 7 + 2 * MOST_PLAYERS,
} as const;

export interface Sheet {
  gameId: number;
  season: Season;
  type: GameType;
  date: string;
  shiftSource: ShiftSource;
  /** Where each sum's run of `credits` ends. They go by name, so that a sheet stays readable when a sum is added. */
  creditEnds: Record<string, number>;
  /** By member. */
  ids: Int32Array;
  /** For each of `VALUE`, a run with every attempt's. */
  values: Float32Array;
  /** Whole numbers that do not come from attempts, in pairs: `creditKey`, then the amount. */
  credits: Uint16Array;
  members: Uint8Array;
  attempts: Uint8Array;
}

export function creditKey(member: number, cell: number): number {
  return (member << 8) | cell;
}

export function strengthBit(strength: Strength): number {
  return 1 << STRENGTHS.indexOf(strength);
}

const WORD = 4;

/** The length of a JSON header, the header, then the arrays, widest elements first so that each is aligned. */
export function packSheet({ ids, values, credits, members, attempts, ...facts }: Sheet): Buffer {
  const arrays = [ids, values, credits, members, attempts];
  const json = JSON.stringify([facts, arrays.map(({ length }) => length)]);
  const header = Buffer.from(json.padEnd(Math.ceil(json.length / WORD) * WORD));
  const bytes = [Uint32Array.of(header.length), header, ...arrays].map(
    ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength),
  );
  return Buffer.concat(bytes);
}

export function unpackSheet(packed: Buffer): Sheet {
  let at = WORD + packed.readUInt32LE();
  const [facts, lengths] = JSON.parse(packed.toString("latin1", WORD, at));
  // A copy, since typed arrays must be aligned and a pooled Buffer need not be.
  const { buffer } = new Uint8Array(packed);
  function next<View extends ArrayBufferView>(
    Kind: new (from: ArrayBuffer, at: number, length: number) => View,
  ) {
    const view = new Kind(buffer, at, lengths.shift());
    at += view.byteLength;
    return view;
  }
  const { gameId, season, type, date, shiftSource, creditEnds } = facts;
  return {
    gameId,
    season,
    type,
    date,
    shiftSource,
    creditEnds,
    ids: next(Int32Array),
    values: next(Float32Array),
    credits: next(Uint16Array),
    members: next(Uint8Array),
    attempts: next(Uint8Array),
  };
}
