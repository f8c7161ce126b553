import { once } from "node:events";
import { sql } from "drizzle-orm";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Database } from "./connect.ts";
import type { CopyBatch } from "./copy.ts";

export type Reader = Pick<
  NodePgDatabase,
  "select" | "selectDistinct" | "selectDistinctOn" | "execute" | "$with" | "with" | "$count"
>;

export type Writer = Omit<NodePgDatabase, "transaction"> & {
  /** Takes the batch's rows now, leaving it empty for more, and sends them in turn. */
  copy(batch: Pick<CopyBatch<never>, "take">): Promise<void>;
};

/** Runs `read` on one unchanging view of the database. `signal` ends it, as a lost connection would. */
export function readTransaction<T>(
  db: Database,
  read: (tx: Reader) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return transaction(db, "begin isolation level repeatable read read only", read, signal);
}

/** Names a reading transaction's view, which others may then share for as long as it lasts. */
export async function exportView(tx: Reader): Promise<string> {
  const { rows } = await tx.execute<{ name: string }>(sql`select pg_export_snapshot() as name`);
  return rows[0].name;
}

export function readExportedView<T>(
  db: Database,
  view: string,
  read: (tx: Reader) => Promise<T>,
): Promise<T> {
  return readTransaction(db, async (tx) => {
    await tx.execute(sql`set transaction snapshot ${view}`.inlineParams());
    return read(tx);
  });
}

export function writeTransaction<T>(db: Database, write: (tx: Writer) => Promise<T>): Promise<T> {
  return transaction(db, "begin", write);
}

/** Waits until no other transaction holds `name`, then holds it until this one ends. */
export async function takeLock(tx: Writer, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`slotline ${name}`}))`);
}

/**
 * Holds `name` through work too long for one transaction. `onWait` is told if another process has it. `lost` aborts
 * if the lock's connection ends, after which another process may take it.
 */
export async function withSessionLock<T>(
  db: Database,
  name: string,
  work: (lost: AbortSignal) => Promise<T>,
  onWait?: () => void,
): Promise<T> {
  const client = await db.$client.connect();
  const key = [`slotline ${name}`];
  const lost = new AbortController();
  client.once("end", () => lost.abort(new Error(`The ${name} lock was lost with its connection`)));
  try {
    const { rows } = await client.query("select pg_try_advisory_lock(hashtext($1)) as taken", key);
    if (!rows[0].taken) {
      onWait?.();
      await client.query("select pg_advisory_lock(hashtext($1))", key);
    }
    return await work(lost.signal);
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}

async function transaction<T>(
  db: Database,
  begin: string,
  work: (tx: Writer) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const client = await db.$client.connect();
  // Postgres stops a statement whose connection has closed, within `client_connection_check_interval`.
  const hangUp = () => client.end();
  signal?.addEventListener("abort", hangUp);
  const { inTurn, lastOfAll } = turns();
  const query = (config: string | pg.QueryConfig, values?: unknown[]) =>
    inTurn(() => client.query(config, values));
  const copy: Writer["copy"] = async (batch) => {
    const taken = batch.take();
    if (!taken) return;
    await inTurn(() => once(client.query(copyFrom(taken.statement)).end(taken.bytes), "finish"));
  };
  const tx = Object.assign(drizzle({ client: { query } as pg.Client, casing: "snake_case" }), { copy });
  try {
    if (signal?.aborted) await hangUp();
    await query(begin);
    const result = await work(tx);
    // After an error that the work swallowed, Postgres answers a commit by rolling back.
    const { command } = await lastOfAll(() => client.query("commit"));
    if (command !== "COMMIT") throw new Error("The transaction was rolled back");
    client.release();
    return result;
  } catch (error) {
    await lastOfAll(() => client.query("rollback")).then(
      () => client.release(),
      () => client.release(true),
    );
    throw error;
  } finally {
    signal?.removeEventListener("abort", hangUp);
  }
}

/** A connection runs one statement at a time; this lets callers ask for several at once. */
function turns() {
  let last: Promise<unknown> = Promise.resolve();
  let ended = false;
  function next<T>(task: () => Promise<T>): Promise<T> {
    const result = last.then(task, task);
    last = result;
    return result;
  }
  return {
    // Work that outlives a failed sibling must not run on a connection that is someone else's by then.
    inTurn: <T>(task: () => Promise<T>) =>
      ended ? Promise.reject(new Error("The transaction has ended")) : next(task),
    lastOfAll<T>(task: () => Promise<T>): Promise<T> {
      ended = true;
      return next(task);
    },
  };
}
