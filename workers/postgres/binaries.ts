import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import which from "which";
import { libraryPath } from "#workers/launcher/debian-packages.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { installPostgres, toolsFolder } from "./install.ts";

export const OLDEST_POSTGRES = 15;

export interface Binaries {
  folder: string;
  major: number;
  env: Record<string, string>;
}

/** The `bin` of each entry of a folder that holds one installation per version. */
function versionedFolders(parent: string, prefix = ""): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(parent, name, "bin"));
}

function usualFolders(tools: string): string[] {
  return [
    ...(which.sync("initdb", { all: true, nothrow: true }) ?? []).map((path) => dirname(path)),
    ...versionedFolders("/usr/lib/postgresql"),
    ...versionedFolders("/usr", "pgsql-"),
    ...versionedFolders("/opt/homebrew/opt", "postgresql"),
    ...versionedFolders("/usr/local/opt", "postgresql"),
    ...versionedFolders("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ...versionedFolders("/Applications/Postgres.app/Contents/Versions"),
    ...versionedFolders(join(tools, "postgres/usr/lib/postgresql")),
    ...versionedFolders(tools, "conda-postgres"),
  ];
}

/** Runs the server to learn its version, which also passes over client-only and broken installations. */
function inspect(folder: string): Binaries[] {
  const [, unpackedRoot] = /^(.+)\/usr\/lib\/postgresql\/\d+\/bin\/?$/.exec(folder) ?? [];
  const env: Binaries["env"] = unpackedRoot ? { LD_LIBRARY_PATH: libraryPath(unpackedRoot) } : {};
  const { stdout } = spawnSync(join(folder, "postgres"), ["--version"], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? "")?.[1]);
  return major >= OLDEST_POSTGRES && existsSync(join(folder, "initdb")) ? [{ folder, major, env }] : [];
}

/** The newest Postgres on this machine, or the major version that wrote the data. Installs one if need be. */
export async function findBinaries(
  home: string,
  notify: (notice: string) => void,
  major?: number,
): Promise<Binaries> {
  const wanted = major
    ? `Postgres ${major}, which wrote the database`
    : `Postgres ${OLDEST_POSTGRES} or newer`;
  const choose = (folders: string[]) =>
    folders
      .flatMap(inspect)
      .filter((found) => major === undefined || found.major === major)
      .sort((a, b) => b.major - a.major)
      .at(0);

  const setting = process.env.SLOTLINE_POSTGRES_BIN;
  if (setting) {
    const found = choose([setting]);
    if (found) return found;
    throw new OperatorError(`SLOTLINE_POSTGRES_BIN (${setting}) must hold postgres and initdb of ${wanted}.`);
  }

  const tools = toolsFolder(home);
  const search = () => choose(usualFolders(tools));
  const found = search() ?? (await installPostgres({ tools, major, notify, search }));
  if (found) return found;
  const command =
    process.platform === "darwin"
      ? `brew install postgresql@${major ?? 17}`
      : which.sync("dnf", { nothrow: true })
        ? "sudo dnf install postgresql-server postgresql-contrib"
        : `sudo apt-get install postgresql${major ? `-${major}` : ""}`;
  throw new OperatorError(`needs ${wanted}. Run "${command}", or set DATABASE_URL.`);
}
