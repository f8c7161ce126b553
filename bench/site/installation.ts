import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import type { LeagueId } from "#lib/hockey/league.ts";
import { startCli } from "#tests/support/cli.ts";
import { ownerUrl, readAccess } from "#workers/postgres/access.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";
import { connect } from "#workers/runtime/database.ts";
import { NEEDS_ATTENTION } from "#workers/runtime/exit.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";
import { watchMemory } from "./memory.ts";

const LONGEST_WAIT_S = 3600;

/** A running site with a private Postgres in a throwaway home, driven by its commands as an operator would. */
export async function install(league: LeagueId, checkout = PACKAGE_ROOT) {
  const version = { program: join(checkout, "bin/slotline.js"), cwd: checkout };
  const home = await mkdtemp(join(tmpdir(), "slotline-bench-"));
  const env = { SLOTLINE_HOME: home, PORT: String(await getPort()) };
  const web = startCli(["web"], env, version);
  const [address] = await web.until(() => /http:\S+/.exec(web.output.stdout), LONGEST_WAIT_S);
  const layout = clusterLayout(home);
  const database = await connect(ownerUrl(readAccess(layout)));
  const postgresPid = Number.parseInt(await readFile(join(layout.data, "postmaster.pid"), "utf8"), 10);

  /** A rebuild is scored some time before it is published, since it waits for its datasets. */
  async function changedAt(stage: "scored" | "published"): Promise<number> {
    const join = stage === "published" ? "join published_snapshots p on p.snapshot_id = s.id" : "";
    const { rows } = await database.query(
      `select max(published_at) as at from snapshots s ${join} where s.league = $1`,
      [league],
    );
    return rows[0].at?.getTime() ?? 0;
  }

  async function count(table: "scored_games" | "segments"): Promise<number> {
    const newest = "select id from snapshots where league = $1 order by published_at desc limit 1";
    const { rows } = await database.query(
      `select count(*)::int from ${table} where snapshot_id = (${newest})`,
      [league],
    );
    return rows[0].count;
  }

  /** From the last publishing to the end of a job that followed it. */
  async function secondsUntil(job: string): Promise<number> {
    const { rows } = await database.query(
      "select max(finished_at) as at from job_runs where league = $1 and job = $2",
      [league, job],
    );
    return (rows[0].at.getTime() - (await changedAt("published"))) / 1000;
  }

  async function jobTimes(): Promise<{ job: string; seconds: number }[]> {
    const { rows } =
      await database.query(`select job, extract(epoch from finished_at - started_at)::float as seconds
      from job_runs where finished_at is not null order by started_at`);
    return rows;
  }

  /** Starts a command. Times run from its start, and memory is its own with Postgres's. */
  async function run(...args: string[]) {
    const before = await changedAt("scored");
    const started = performance.now();
    const command = startCli(args, env, version);
    const pids = [command.child.pid ?? 0, postgresPid];
    const memory = watchMemory(pids);
    const lap = () => ({
      value: (performance.now() - started) / 1000,
      unit: "s" as const,
      peakMb: memory.peakMb(),
    });
    const ended = command.finished.then((result) => {
      memory.stop();
      return { ...result, lap: lap() };
    });
    return {
      stop: command.stop,
      async reached(stage: "scored" | "published") {
        await command.until(async () => (await changedAt(stage)) > before, LONGEST_WAIT_S);
        return lap();
      },
      async finished() {
        const { code, stderr, lap } = await ended;
        if (code !== 0 && code !== NEEDS_ATTENTION)
          throw new Error(`slotline ${args.join(" ")} ended with ${code}:\n${stderr}`);
        return lap;
      },
    };
  }

  function homeGb(): number {
    return (Number.parseInt(execFileSync("du", ["-sk", home], { encoding: "utf8" }), 10) * 1024) / 1e9;
  }

  async function remove() {
    await database.end();
    await web.stop();
    await rm(home, { recursive: true });
  }

  return {
    league,
    home,
    address,
    database,
    webPid: web.child.pid ?? 0,
    count,
    secondsUntil,
    jobTimes,
    run,
    homeGb,
    remove,
  };
}

export type Installation = Awaited<ReturnType<typeof install>>;
