import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import type { Database } from "#lib/db/connect.ts";
import { finishRun, removeProgress, removeRun, saveProgress, startRun } from "#lib/db/operations/write.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import { connect } from "./database.ts";
import { assertRoomToWork } from "./disk-space.ts";
import { describeError } from "./exit.ts";
import { createLog } from "./log.ts";
import { OperatorError } from "./operator-error.ts";
import { progressTracker } from "./progress.ts";
import { readSettings } from "./settings.ts";

export interface RunName {
  job: string;
  league?: LeagueId;
}

/** Does one job with a context of its own, and leaves a record of it for the status page. */
export async function recordRun<Result>(
  { db, url }: { db: Database; url: string },
  name: RunName,
  work: (context: JobContext) => Promise<Result>,
  { unattended = false } = {},
): Promise<Result> {
  const home = readSettings().SLOTLINE_HOME;
  await mkdir(home, { recursive: true });
  const log = createLog().child(name);
  const id = randomUUID();
  const client = await connect(url);

  // Progress is a courtesy: a failure to write it must not fail the job.
  let writes: Promise<unknown> = Promise.resolve();
  const write = (statement: () => Promise<unknown>) => {
    writes = writes.then(statement).catch((err) => log.debug({ err }, "Could not save progress"));
  };
  const progress = progressTracker(log, {
    save(step, report) {
      // Long work can fill the disk by itself, so it is checked as it goes.
      assertRoomToWork(home);
      write(() => saveProgress(client, id, step, report));
    },
    remove: (step) => write(() => removeProgress(client, id, step)),
  });

  let close = () => finishRun(client, id, null);
  try {
    // On a full disk even this record may fail, and the disk is the better explanation.
    await startRun(client, { id, ...name }).finally(() => assertRoomToWork(home));
    return await work({ db, home, log, progress });
  } catch (error) {
    // A command that was refused has told its operator why, and is no failure of the site's.
    const refused = error instanceof OperatorError && !unattended;
    close = () => (refused ? removeRun(client, id) : finishRun(client, id, describeError(error)));
    throw error;
  } finally {
    write(close);
    await writes;
    await client.end();
  }
}
