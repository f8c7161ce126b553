// Holds work at a chosen statement, so that a kill lands there however fast or busy the machine is.
import type { Database } from "#lib/db/connect.ts";

const GATES = `
  create schema faults;
  create table faults.gate (name text, label text);
  insert into faults.gate values ('', '');

  create function faults.hold() returns trigger language plpgsql as $$
  declare held text;
  begin
    loop
      select label into held from faults.gate
        where name = coalesce(tg_argv[0], lower(tg_op)) || ' ' || tg_table_name;
      exit when held is null;
      perform set_config('application_name', held, true), pg_sleep(0.05);
    end loop;
    return null;
  end $$;

  do $$ declare name text; begin
    for name in select tablename from pg_tables where schemaname = 'public' loop
      execute format('create trigger gate after insert or update or delete on %I execute function faults.hold()', name);
    end loop;
    foreach name in array array['games', 'snapshots', 'published_snapshots'] loop
      execute format('create constraint trigger commit_gate after insert or update on %I initially deferred
        for each row execute function faults.hold(''commit'')', name);
    end loop;
  end $$`;

/** A gate is named like `insert shots`, or `commit games` for the commit of a transaction that wrote there. */
export async function installGates({ $client: pool }: Database) {
  await pool.query(GATES);
  let closings = 0;
  const first = async (text: string, values: unknown[]) => (await pool.query(text, values)).rows[0];
  const moveTo = (name: string) =>
    pool.query("update faults.gate set name = $1, label = $2", [name, `gate ${++closings}`]);
  return {
    /** Closes one gate, and opens the last. */
    close: moveTo,
    open: () => moveTo(""),
    /** The Postgres process that is waiting at the closed gate, if there is one yet. */
    heldPid: async (): Promise<number | undefined> =>
      (await first("select pid from pg_stat_activity where application_name = $1", [`gate ${closings}`]))
        ?.pid,
    hasEnded: async (pid: number) => !(await first("select from pg_stat_activity where pid = $1", [pid])),
  };
}
