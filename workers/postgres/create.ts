import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { type Access, DATABASE, OWNER_ROLE, ownerUrl, SITE_ROLE } from "./access.ts";
import type { Binaries } from "./binaries.ts";
import type { ClusterLayout } from "./layout.ts";
import { failureFromLog } from "./server-log.ts";
import { spawnPostgres, unprivilegedUser } from "./spawn.ts";

// Under plain C, 'Ž' ILIKE 'ž' is false. Older versions of macOS have no C.UTF-8.
const LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

/** Makes the data folder under another name first, so that an interrupted start leaves no half of one. */
export async function createDataFolder(layout: ClusterLayout, binaries: Binaries, access: Access) {
  const draftName = `draft-${process.pid}`;
  const draft = join(layout.folder, draftName);
  const user = unprivilegedUser(layout);
  try {
    mkdirSync(draft, { recursive: true, mode: 0o700 });
    writeFileSync(join(draft, "password"), access.ownerPassword);
    if (user) for (const path of [draft, join(draft, "password")]) chownSync(path, user.uid, user.gid);
    const initdb = spawnPostgres(layout, binaries, "initdb", (folder) => [
      `--pgdata=${folder}/${draftName}/data`,
      `--pwfile=${folder}/${draftName}/password`,
      `--username=${OWNER_ROLE}`,
      `--locale=${LOCALE}`,
      "--encoding=UTF8",
      "--auth=scram-sha-256",
    ]);
    const [code] = await once(initdb, "exit");
    if (code !== 0) throw failureFromLog(layout, "could not create the database");
    renameSync(join(draft, "data"), layout.data);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** A home that root has copied or restored belongs to root, which Postgres will not accept. */
export function reclaimDataFolder(layout: ClusterLayout): void {
  const user = unprivilegedUser(layout);
  if (user && statSync(layout.data).uid !== user.uid) {
    execFileSync("chown", ["-R", `${user.uid}:${user.gid}`, layout.data]);
  }
}

/** Creates the database and the site's role if they are missing. Fails while the server is not yet up. */
export async function provision(access: Access): Promise<void> {
  const client = new pg.Client({
    connectionString: ownerUrl(access, "postgres"),
    connectionTimeoutMillis: 5000,
  });
  client.on("error", () => {});
  await client.connect();
  try {
    const role = await client.query("select from pg_roles where rolname = $1", [SITE_ROLE]);
    if (role.rowCount === 0) {
      await client.query(`
        create role ${SITE_ROLE} login password '${access.sitePassword}' in role pg_read_all_data;
        alter role ${SITE_ROLE} set default_transaction_read_only = on;
        alter role ${SITE_ROLE} set statement_timeout = '30s'`);
    }
    const database = await client.query("select from pg_database where datname = $1", [DATABASE]);
    if (database.rowCount === 0) await client.query(`create database ${DATABASE}`);
  } finally {
    await client.end();
  }
}
