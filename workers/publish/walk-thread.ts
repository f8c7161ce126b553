// A long walk runs on a thread, so that its fits go on while the days before them are summed and stored.
import { on } from "node:events";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { type Database, urlOf, withOwnDatabase } from "#lib/db/connect.ts";
import { exportView, type Reader, readExportedView } from "#lib/db/transaction.ts";
import { threadPool } from "#workers/runtime/threads.ts";
import { type DayToStore, gamesOf, type Route, walkGames } from "./walk-games.ts";

/** More than a segment's days, so that the thread reaches its next fit without waiting. */
const MOST_DAYS_AHEAD = 100;

interface ThreadWalk {
  url: string;
  view: string;
  route: Route;
  port: MessagePort;
  /** One shared count of the days that have been sent and not yet taken. */
  ahead: Int32Array;
}

/** As `walkGames`. The games themselves are read on both threads, which is quicker than sending them. */
export async function* walkOnThread(db: Database, source: Reader, route: Route): AsyncGenerator<DayToStore> {
  const view = await exportView(source);
  const { port1: inbox, port2: port } = new MessageChannel();
  const ahead = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const thread = threadPool("workers/publish/walk-thread.ts", { minThreads: 1, maxThreads: 1 });
  const walk: ThreadWalk = { url: urlOf(db), view, route, port, ahead };
  const walked = thread.run("sendDays", walk, [port]);
  // A failure is met once the port has closed; until then it must not count as unhandled.
  walked.catch(() => inbox.close());
  try {
    const games = gamesOf(source, route);
    for await (const [day] of on(inbox, "message", { close: ["close"] })) {
      for (const scored of day.games) scored.game = (await games.next()).value;
      yield day;
      Atomics.sub(ahead, 0, 1);
      Atomics.notify(ahead, 0);
    }
    await walked;
  } finally {
    inbox.close();
    await thread.destroy();
  }
}

/** @public Called by name. */
export function sendDays({ url, view, route, port, ahead }: ThreadWalk): Promise<void> {
  return withOwnDatabase(url, (db) =>
    readExportedView(db, view, async (source) => {
      for await (const day of walkGames(db, source, route)) {
        port.postMessage({ ...day, games: day.games.map(({ game: _, ...scored }) => scored) });
        Atomics.add(ahead, 0, 1);
        Atomics.wait(ahead, 0, MOST_DAYS_AHEAD);
      }
      port.close();
    }),
  );
}
