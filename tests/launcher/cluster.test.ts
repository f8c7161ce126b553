import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { until } from "#tests/support/cli.ts";
import { readAccess } from "#workers/postgres/access.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";
import { joinCluster } from "#workers/postgres/lease.ts";
import { connect } from "#workers/runtime/database.ts";
import { TYPESCRIPT_OPTIONS } from "#workers/runtime/typescript-process.ts";

// A 0700 parent, spaces, a quote, and a path too long for a Unix socket.
const parent = mkdtempSync(join(tmpdir(), "slotline-cluster-"));
const home = join(parent, `the rink's ${"very ".repeat(25)}long home`);
const layout = clusterLayout(home);
const pidFile = join(layout.data, "postmaster.pid");
const serverPid = () => Number.parseInt(readFileSync(pidFile, "utf8"), 10);
const enter = (folder = home) => joinCluster(folder, () => {});

/** A minimal Linux has no `ps`, and macOS has no /proc. */
function parentOf(pid) {
  if (process.platform !== "linux") return Number(execFileSync("ps", ["-o", "ppid=", "-p", String(pid)]));
  return Number(/^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
}

async function query(url, text) {
  const client = await connect(url);
  return (await client.query(text).finally(() => client.end())).rows;
}
const answers = (postgres) => query(postgres.url, "select count(*)::int from kept").catch(() => null);

afterAll(() => rmSync(parent, { recursive: true }));

describe("the private Postgres", () => {
  test("commands that start together share one server, and the last to leave stops it", async () => {
    const [first, second, last] = await Promise.all([enter(), enter(), enter()]);
    expect(new Set([first.url, second.url, last.url]).size).toBe(1);
    await query(first.url, "create table kept as select 1 as one");
    await Promise.all([first.leave(), second.leave()]);
    expect(await answers(last)).toEqual([{ count: 1 }]);
    await last.leave();
    expect(existsSync(pidFile)).toBe(false);
  });

  test("it is private, durable, folds case beyond ASCII, and lets the site only read", async () => {
    const postgres = await enter();
    const [facts] = await query(
      postgres.siteUrl,
      `select 'Ž' ilike 'ž' as folds, (select one from kept), current_setting('listen_addresses') as listens,
        current_setting('fsync') as fsync, current_setting('statement_timeout') as timeout`,
    );
    expect(facts).toEqual({ folds: true, one: 1, listens: "127.0.0.1", fsync: "on", timeout: "30s" });
    await expect(query(postgres.siteUrl, "begin read write; delete from kept")).rejects.toThrow(
      /permission denied/,
    );
    await expect(query(postgres.url.replace(/:\w+@/, ":wrong@"), "select")).rejects.toThrow(/password/);
    expect(statSync(layout.access).mode & 0o777).toBe(0o600);
    await postgres.leave();
  });

  test("a killed server comes back at the same address, and a killed keeper is replaced", async () => {
    const postgres = await enter();
    const { url } = postgres;
    const killed = serverPid();
    process.kill(killed, "SIGKILL");
    await until(async () => (await answers({ url })) && serverPid() !== killed);

    const survivor = serverPid();
    const keeperPort = readFileSync(layout.keeperPort, "utf8");
    process.kill(parentOf(survivor), "SIGKILL");
    await until(
      () => existsSync(layout.keeperPort) && readFileSync(layout.keeperPort, "utf8") !== keeperPort,
    );
    expect(serverPid()).toBe(survivor);
    await postgres.leave();
    expect(existsSync(pidFile)).toBe(false);
  });

  test("it stops when its only command is killed", async () => {
    const script = `const { joinCluster } = await import("#workers/postgres/lease.ts");
      await joinCluster(process.argv[1], () => {});
      console.log("joined");`;
    const command = spawn(process.execPath, [
      ...TYPESCRIPT_OPTIONS,
      "--input-type=module",
      "-e",
      script,
      home,
    ]);
    await once(command.stdout, "data");
    expect(existsSync(pidFile)).toBe(true);
    command.kill("SIGKILL");
    await until(() => !existsSync(pidFile));
  });

  test("a stale pid file and a taken port do not stop it starting", async () => {
    await until(() => !existsSync(layout.keeperPort));
    writeFileSync(pidFile, `${process.pid}\n${layout.data}\n`);
    const { port } = readAccess(layout);
    const squatter = createServer((socket) => socket.end("not a keeper\n")).listen(port, "127.0.0.1");
    writeFileSync(layout.keeperPort, String(port));
    const postgres = await enter();
    expect(await answers(postgres)).toEqual([{ count: 1 }]);
    expect(readAccess(layout).port).not.toBe(port);
    await postgres.leave();
    squatter.close();
  });

  test("a copy of a running home gets a server of its own", async () => {
    const original = await enter();
    cpSync(home, join(parent, "copy"), { recursive: true });
    const copy = await enter(join(parent, "copy"));
    await query(copy.url, "delete from kept");
    await copy.leave();
    expect(await answers(original)).toEqual([{ count: 1 }]);
    await original.leave();
  });

  test("binaries that cannot run the data are refused in one line", async () => {
    vi.stubEnv("SLOTLINE_POSTGRES_BIN", parent);
    await expect(enter()).rejects.toThrow(/^SLOTLINE_POSTGRES_BIN .* which wrote the database\.$/);
    vi.unstubAllEnvs();
    await until(() => !existsSync(layout.keeperPort));
  });
});
