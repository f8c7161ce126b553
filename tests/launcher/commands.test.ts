import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import getPort from "get-port";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runCli, startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";
import { readSettings } from "#workers/runtime/settings.ts";

let database;
let env;
beforeAll(async () => {
  database = await createTestDatabase();
  env = database.env;
});
afterAll(() => database.drop());

describe("an operator's mistake gets one line and exit code 1", () => {
  async function expectRefusal(args, settings, message) {
    const { code, stdout, stderr } = await runCli(args, { ...env, ...settings });
    expect({ code, stdout, lines: stderr.trim().split("\n").length }).toEqual({
      code: 1,
      stdout: "",
      lines: 1,
    });
    expect(stderr).toMatch(message);
    return stderr;
  }

  test("a path that does not exist, or holds nothing", async () => {
    await expectRefusal(["start", "--archive", "no such folder"], {}, /no file or folder "no such folder"/);
    mkdirSync(join(database.home, "empty"));
    await expectRefusal(["import", join(database.home, "empty")], {}, /found no files to import/);
  });

  test.each(["--live", "--archive ."])("npm start %s, without the --", async (options) => {
    const args = ["start", "--loglevel=error", ...options.split(" ")];
    // The port is refused too, so that no site starts should this check be lost.
    const { code, stderr } = await runCli(args, { ...env, PORT: "0" }, { program: "npm" });
    expect(code).toBe(1);
    expect(stderr).toContain(`Put -- first: npm start -- ${options.split(" ")[0]}`);
  });

  test("a busy port", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    await expectRefusal(["web"], { PORT: server.address().port }, /port \d+ is in use/);
    server.close();
  });

  test("a Postgres that does not answer, without showing its password", async () => {
    const DATABASE_URL = `postgres://me:secret@127.0.0.1:${await getPort()}/hockey`;
    expect(await expectRefusal(["status"], { DATABASE_URL }, /cannot connect to Postgres/)).not.toContain(
      "secret",
    );
  });

  test("a password that is not percent-encoded", async () => {
    await expectRefusal(
      ["status"],
      { DATABASE_URL: "postgres://me:se#cret@127.0.0.1:1/hockey" },
      /write # as %23/,
    );
  });

  test("a home that is a file", async () => {
    const file = join(database.home, "file");
    writeFileSync(file, "");
    await expectRefusal(["status"], { DATABASE_URL: "", SLOTLINE_HOME: file }, /Check SLOTLINE_HOME/);
  });

  test.each([
    ["PORT", "http"],
    ["PORT", "70000"],
    ["DATABASE_URL", "localhost"],
    ["SLOTLINE_NIGHTLY_AT", "25:00"],
  ])("%s=%s", (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must `));
  });
});

describe("import and status", () => {
  test("import runs the pipeline to its end, names a bad file, and status reports both", async () => {
    const files = join(database.home, "my files");
    await writeSimulatedArchive(files, {
      firstSeason: 2020,
      seasons: 1,
      teams: 4,
      games: 8,
      playoffs: false,
    });
    const bad = join(files, "2020020001.pbp.json");
    writeFileSync(bad, "<html>");

    const imported = await runCli(["import", files], env);
    expect(imported.stdout, imported.stderr).toContain(
      `8 games imported, 1 file set aside.\nSet aside ${bad}: `,
    );
    expect(imported.code).toBe(2);

    const { code, stdout } = await runCli(["status", "--json"], env);
    const status = JSON.parse(stdout);
    expect([code, status.status]).toEqual([2, "attention"]);
    expect(status).toMatchObject({ leagues: [{ league: "demo", games: 8 }], failures: [], progress: [] });
    expect(status.runs.map((run) => run.job).reverse()).toEqual([
      "import",
      "publish",
      ...FOLLOW_UPS.map(({ id }) => id),
    ]);
    expect(status.setAside.latest).toMatchObject([{ path: bad }]);
  });

  test("a reader that closes the pipe is not an error", async () => {
    const status = startCli(["status"], env);
    status.child.stdout.destroy();
    // 2 is for the file that was set aside, and an error would be 1.
    expect(await status.finished).toMatchObject({ code: 2, stderr: "" });
  });
});
