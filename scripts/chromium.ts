import { existsSync } from "node:fs";
import { chmod, writeFile } from "node:fs/promises";
import { join } from "node:path";
import which from "which";
import { libraryPath, unpackDebianPackage } from "#workers/launcher/debian-packages.ts";
import { toolsFolder } from "#workers/postgres/install.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { PACKAGE_ROOT } from "#workers/runtime/package.ts";

const UNPACKED = join(toolsFolder(join(PACKAGE_ROOT, ".slotline")), "chromium");
const WRAPPER = join(UNPACKED, "run");
const CANDIDATES = [
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  WRAPPER,
];

export function findChromium(): string | undefined {
  const found = CANDIDATES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  return process.env.CHROMIUM_PATH || found;
}

const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** Unpacks Debian's Chromium when the machine has none. */
export async function ensureChromium(): Promise<void> {
  const found = findChromium();
  if (found && existsSync(found)) return;
  if (found) throw new OperatorError(`CHROMIUM_PATH names ${found}, which does not exist.`);
  console.error(`No Chromium on this machine: getting one with apt-get, into ${UNPACKED}`);
  await unpackDebianPackage("chromium", UNPACKED).catch(() => {
    throw new OperatorError("the browser tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH.");
  });
  const fonts = join(UNPACKED, "fonts.conf");
  await writeFile(
    fonts,
    `<fontconfig><dir>/usr/share/fonts</dir><dir prefix="relative">usr/share/fonts</dir>
<cachedir prefix="xdg">fontconfig</cachedir></fontconfig>\n`,
  );
  const program = join(UNPACKED, "usr/lib/chromium/chromium");
  const env = `LD_LIBRARY_PATH=${quote(libraryPath(UNPACKED))} FONTCONFIG_FILE=${quote(fonts)}`;
  await writeFile(WRAPPER, `#!/bin/sh\n${env} exec ${quote(program)} "$@"\n`);
  await chmod(WRAPPER, 0o755);
}
