import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import which from "which";
import { unpackDebianPackage } from "#workers/launcher/debian-packages.ts";
import { describeError } from "#workers/runtime/exit.ts";

const run = promisify(execFile);
const DEFAULT_MAJOR = 17;

/** Where fetched programs go. Root's go outside the home, where the user that runs Postgres can reach them. */
export function toolsFolder(home: string): string {
  return process.getuid?.() === 0 ? "/var/cache/slotline" : join(home, "tools");
}

interface Request<Found> {
  tools: string;
  major: number | undefined;
  notify(notice: string): void;
  search(): Found | undefined;
}

/** Tries each package manager that is present, until `search` finds what it wants. */
export async function installPostgres<Found>({ tools, major, notify, search }: Request<Found>) {
  const version = major ?? DEFAULT_MAJOR;
  const conda = (program: string) => {
    const prefix = join(tools, `conda-postgres-${version}`);
    const channel = ["--override-channels", "-c", "conda-forge"];
    return run(program, ["create", "-q", "-y", "-p", prefix, ...channel, `postgresql=${version}`]);
  };
  const managers: Record<string, (program: string) => Promise<unknown>> = {
    // Unpacked, not installed: installing would also start a system-wide server.
    "apt-get": () =>
      unpackDebianPackage(major ? `postgresql-${major}` : "postgresql", join(tools, "postgres")),
    brew: (program) => run(program, ["install", `postgresql@${version}`]),
    micromamba: conda,
    mamba: conda,
    conda,
  };
  for (const [program, install] of Object.entries(managers)) {
    if (!which.sync(program, { nothrow: true })) continue;
    notify(`No suitable Postgres on this machine: getting one with ${program}`);
    await install(program).catch((error) =>
      notify(`${program} could not get Postgres: ${describeError(error).trim().split("\n").at(-1)}`),
    );
    const found = search();
    if (found) return found;
  }
}
