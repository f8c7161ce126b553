// The Postgres at TEST_DATABASE_URL, which other runs may be using too.
import { basename } from "node:path";
import pg from "pg";

/** Holds what the run's test files share. The global set-up makes it and removes it. */
export const runFolder = () => process.env.TEST_RUN_FOLDER as string;

/** Starts the name of each of this run's databases, and of no other's. */
export const runPrefix = () => `test_${Buffer.from(basename(runFolder()).slice(-6)).toString("hex")}_`;

async function withClient<Result>(work: (client: pg.Client) => Promise<Result>) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  return work(client).finally(() => client.end());
}

export const administer = (statement: string) => withClient((client) => client.query(statement));

/** Test files run in processes of their own. Postgres frees the lock however its holder ends. */
export function withLock(name: string, work: () => Promise<void>) {
  return withClient(async (client) => {
    await client.query("select pg_advisory_lock(hashtextextended($1, 0))", [name]);
    return work();
  });
}

export async function dropRunDatabases() {
  const { rows } = await administer(
    `select datname from pg_database where starts_with(datname, '${runPrefix()}')`,
  );
  for (const { datname } of rows) await administer(`drop database ${datname} with (force)`);
}
