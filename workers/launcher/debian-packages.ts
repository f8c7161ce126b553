import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Unpacks a package, with whichever of its dependencies this machine lacks, into a folder. Needs no root. */
export async function unpackDebianPackage(name: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const work = await mkdtemp(`${target}-download-`);
  const [lists, archives, root] = ["lists", "archives", "root"].map((folder) => join(work, folder));
  const options = [
    `Dir::State::Lists=${lists}`,
    `Dir::Cache=${work}`,
    `Dir::Cache::Archives=${archives}`,
    "Debug::NoLocking=1",
  ].flatMap((option) => ["-o", option]);
  try {
    await chmod(work, 0o755);
    for (const folder of [lists, archives]) await mkdir(join(folder, "partial"), { recursive: true });
    await run("apt-get", [...options, "-qq", "update"]);
    // Its programs may be in a sibling, as postgresql's are in postgresql-15: fetch those even if installed.
    const { stdout } = await run("apt-cache", [...options, "depends", "--important", name]);
    const siblings = stdout.split(/\s+/).filter((word) => word.startsWith(`${name}-`));
    const download = ["install", "--download-only", "--reinstall", "--no-install-recommends"];
    await run("apt-get", [...options, "-qq", ...download, name, ...siblings]);
    for (const file of await readdir(archives)) {
      if (file.endsWith(".deb")) await run("dpkg", ["-x", join(archives, file), root]);
    }
    // Moved into place whole, so that an interrupted download is never taken for a finished one.
    await rm(target, { recursive: true, force: true });
    await rename(root, target);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** The `LD_LIBRARY_PATH` for programs unpacked under `root`. */
export function libraryPath(root: string): string {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => /^(usr\/)?lib\/[^/]+-linux-[^/]+(\/pulseaudio)?$/.test(path))
    .map((path) => join(root, path))
    .join(":");
}
