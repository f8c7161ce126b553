import { sort } from "d3-array";
import { listenToGames } from "#lib/db/in-game/listen.ts";
import { FOLLOWED_MS } from "#lib/db/in-game/schema.ts";
import type { GameNow, InGameMessage } from "#lib/forecasts/game-now.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

/** Open at once in one site process. */
const MOST_STREAMS = 5000;
/** A reader who falls this far behind is dropped, and starts again from the present. */
const MOST_UNSENT_BYTES = 512 * 1024;
/** Proxies close a connection that is silent for a minute. */
const HEARTBEAT_MS = 25_000;

const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(":\n\n");
const encode = (message: Omit<InGameMessage, "sentAt">) =>
  encoder.encode(`data: ${JSON.stringify({ sentAt: Date.now(), ...message })}\n\n`);

type Reader = ReadableStreamDefaultController<Uint8Array>;
const topicOf = (league: LeagueId, gameId: number | null) => `${league} ${gameId}`;

/** Keeps the games that are on in memory, and sends each change to its readers. A reader costs no query. */
export class Hub {
  #games = new Map<string, { league: LeagueId; now: GameNow }>();
  #readers = new Map<string, Set<Reader>>();
  #open = 0;
  #listening: Promise<() => void> | null = null;
  #heartbeat?: NodeJS.Timeout;

  constructor(
    private readonly url: string,
    private readonly mostStreams = MOST_STREAMS,
  ) {}

  /** A league's scoreboard or one game, starting with how it stands. Null when no more streams may be open. */
  async open(league: LeagueId, gameId: number | null): Promise<ReadableStream<Uint8Array> | null> {
    await this.#listen();
    if (this.#open >= this.mostStreams) return null;
    const topic = topicOf(league, gameId);
    let reader: Reader;
    return new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          reader = controller;
          this.#readers.set(topic, (this.#readers.get(topic) ?? new Set()).add(reader));
          this.#open++;
          const game = this.#games.get(topic)?.now;
          const first = gameId === null ? this.#scoreboard(league) : { game: isRecent(game) ? game : null };
          reader.enqueue(encode(first));
        },
        cancel: () => this.#remove(topic, reader),
      },
      new ByteLengthQueuingStrategy({ highWaterMark: MOST_UNSENT_BYTES }),
    );
  }

  /** Ends every stream. Browsers then open theirs again. */
  async close(): Promise<void> {
    const listening = this.#listening;
    this.#reset();
    (await listening?.catch(() => null))?.();
  }

  #listen() {
    if (this.#listening) return this.#listening;
    const onEnd = () => this.#listening === listening && this.#reset();
    const listening: Promise<() => void> = listenToGames(this.url, {
      onGame: (...change) => this.#listening === listening && this.#change(...change),
      onEnd,
    });
    listening.catch(onEnd);
    this.#listening = listening;
    this.#heartbeat = setInterval(() => {
      for (const topic of this.#readers.keys()) this.#send(topic, () => HEARTBEAT);
    }, HEARTBEAT_MS).unref();
    return listening;
  }

  #reset(): void {
    for (const readers of this.#readers.values()) for (const reader of readers) reader.close();
    this.#readers.clear();
    this.#games.clear();
    this.#open = 0;
    this.#listening = null;
    clearInterval(this.#heartbeat);
  }

  #scoreboard(league: LeagueId) {
    const own = [...this.#games.values()].filter((game) => game.league === league && isRecent(game.now));
    const lines = own.map(({ now }) => now.line);
    return {
      lines: sort(
        lines,
        ({ startTime }) => startTime,
        ({ id }) => id,
      ),
    };
  }

  #change(league: LeagueId, gameId: number, now: GameNow | undefined): void {
    const topic = topicOf(league, gameId);
    const before = this.#games.get(topic)?.now;
    if (now) this.#games.set(topic, { league, now });
    else this.#games.delete(topic);
    this.#send(topic, () => {
      if (!now) return encode({ game: null });
      const samePlays = JSON.stringify(now.plays) === JSON.stringify(before?.plays);
      return encode({ game: samePlays ? { ...now, plays: undefined } : now });
    });
    this.#send(topicOf(league, null), () => encode(this.#scoreboard(league)));
  }

  #send(topic: string, write: () => Uint8Array): void {
    const readers = this.#readers.get(topic);
    if (!readers) return;
    const bytes = write();
    for (const reader of readers) {
      if ((reader.desiredSize ?? 0) > 0) reader.enqueue(bytes);
      else {
        this.#remove(topic, reader);
        reader.close();
      }
    }
  }

  #remove(topic: string, reader: Reader): void {
    const readers = this.#readers.get(topic);
    if (readers?.delete(reader)) this.#open--;
    if (readers?.size === 0) this.#readers.delete(topic);
  }
}

/** A worker that was stopped leaves its games behind. */
function isRecent(game: GameNow | undefined): game is GameNow {
  return game !== undefined && Date.now() - Date.parse(game.line.startTime) < FOLLOWED_MS;
}
