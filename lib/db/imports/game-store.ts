import { group } from "d3-array";
import { and, asc, eq } from "drizzle-orm";
import type { Game, GameEvent } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { isAnyOf } from "../any-of.ts";
import { chunks } from "../chunks.ts";
import { packJson, unpackJson } from "../packed-json.ts";
import type { Reader } from "../transaction.ts";
import { bios, games } from "./schema.ts";

// Events and shifts are stored as bare values: a quarter of the bytes, and of the time to read them.
const eventValues = (event: GameEvent) =>
  [
    event.id,
    event.type,
    event.period,
    event.second,
    event.side,
    event.x,
    event.y,
    event.homeSkaters,
    event.awaySkaters,
    event.homeGoalieIn,
    event.awayGoalieIn,
    event.playerId,
    event.opponentId,
    event.goalieId,
    event.assistIds,
    event.shotType,
    event.penaltyShot,
    event.penaltyMinutes,
    event.reason,
  ] as const;

const eventFrom = (values: ReturnType<typeof eventValues>): GameEvent => ({
  id: values[0],
  type: values[1],
  period: values[2],
  second: values[3],
  side: values[4],
  x: values[5],
  y: values[6],
  homeSkaters: values[7],
  awaySkaters: values[8],
  homeGoalieIn: values[9],
  awayGoalieIn: values[10],
  playerId: values[11],
  opponentId: values[12],
  goalieId: values[13],
  assistIds: values[14],
  shotType: values[15],
  penaltyShot: values[16],
  penaltyMinutes: values[17],
  reason: values[18],
});

interface StoredGame extends Omit<Game, "events" | "shifts"> {
  format: 1;
  events: ReturnType<typeof eventValues>[];
  shifts: [playerId: number, start: number, end: number][];
}

export function encodeGame(game: Game): Buffer {
  return packJson({
    ...game,
    format: 1,
    events: game.events.map(eventValues),
    shifts: game.shifts.map(({ playerId, start, end }) => [playerId, start, end]),
  } satisfies StoredGame);
}

function decodeGame(body: Uint8Array): Game {
  const { format: _, events, shifts, ...header } = unpackJson<StoredGame>(body);
  return {
    ...header,
    events: events.map(eventFrom),
    shifts: shifts.map((shift) => ({ playerId: shift[0], start: shift[1], end: shift[2] })),
  };
}

const GAMES_PER_QUERY = 200;

/** The games with these ids, in the order given, with their players' bios attached. */
export async function* streamGames(
  db: Reader,
  league: LeagueId,
  ids: readonly number[],
): AsyncGenerator<Game> {
  const attachBios = await readBios(db, league);
  for (const wanted of chunks(ids, GAMES_PER_QUERY)) {
    const rows = await db
      .select({ id: games.id, body: games.body })
      .from(games)
      .where(and(eq(games.league, league), isAnyOf(games.id, wanted)));
    const bodies = new Map(rows.map(({ id, body }) => [id, body]));
    for (const id of wanted) {
      const body = bodies.get(id);
      if (body) yield attachBios(decodeGame(body));
    }
  }
}

/** One game as imported, without bios. */
export async function readGame(db: Reader, league: LeagueId, id: number): Promise<Game | undefined> {
  const [row] = await db
    .select({ body: games.body })
    .from(games)
    .where(and(eq(games.league, league), eq(games.id, id)));
  return row && decodeGame(row.body);
}

/** Makes the function that gives a game its players' bios. */
export async function readBios(db: Reader, league: LeagueId): Promise<(game: Game) => Game> {
  const rows = await db.select().from(bios).where(eq(bios.league, league)).orderBy(asc(bios.season));
  const entriesOf = group(rows, (row) => row.playerId);
  return (game) => {
    for (const spot of game.roster) {
      for (const entry of entriesOf.get(spot.playerId) ?? []) {
        if (entry.season > game.season) break;
        spot.hand = entry.hand ?? spot.hand;
        spot.birthDate = entry.birthDate ?? spot.birthDate;
      }
    }
    return game;
  };
}
