// Plain JavaScript with no packages, because on a fresh clone it runs before any are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

function fail(message) {
  console.error(`slotline: ${message}`);
  process.exit(1);
}

function isInstalled(manifest, dev) {
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...manifest.dependencies, ...(dev && manifest.devDependencies) }).every(
    (name) =>
      existsSync(join(root, "node_modules", name, "package.json")) &&
      readJson("node_modules", name, "package.json").version === packages[`node_modules/${name}`]?.version,
  );
}

/** Installs a checkout's packages when they are missing or out of date, then lets Node load TypeScript. */
export async function prepare({ dev }) {
  const manifest = readJson("package.json");
  const oldest = manifest.engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    fail(`needs Node.js ${oldest} or newer, and this is ${process.versions.node}.`);
  }
  // An installed package has no lock file, and npm has already brought its dependencies.
  if (existsSync(join(root, "package-lock.json")) && !isInstalled(manifest, dev)) {
    console.error("Installing packages with npm");
    // npm's output goes to standard error, since standard output may be carrying an export.
    const { status } = spawnSync(
      "npm",
      ["install", "--no-save", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"],
      { cwd: root, stdio: ["ignore", 2, 2] },
    );
    if (status !== 0) fail(`could not install its packages. Run "npm install" in ${root} to see why.`);
  }
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: false });
}
