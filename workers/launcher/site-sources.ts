import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { manifest, PACKAGE_ROOT } from "#workers/runtime/package.ts";

const NOT_FOR_THE_SITE = ["bin", "docs", "drizzle", "workers"];

function sourceFiles(): string[] {
  const expand = (entry: string) =>
    statSync(join(PACKAGE_ROOT, entry)).isDirectory()
      ? readdirSync(join(PACKAGE_ROOT, entry)).flatMap((name): string[] => expand(join(entry, name)))
      : [entry];
  return ["package.json", ...manifest.files]
    .filter((entry) => !NOT_FOR_THE_SITE.includes(entry) && existsSync(join(PACKAGE_ROOT, entry)))
    .flatMap(expand)
    .sort();
}

/** Where each dependency really is: npm may have put it inside this package or beside it. */
function dependencyFolders(): [name: string, folder: string][] {
  const { resolve } = createRequire(import.meta.url);
  return Object.keys(manifest.dependencies).flatMap((name) => {
    const folder = resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
    return folder ? [[name, realpathSync(folder)]] : [];
  });
}

/** Changes whenever a build would come out differently. */
export function siteFingerprint(): string {
  const hash = createHash("sha256");
  for (const file of sourceFiles()) hash.update(`${file}\0`).update(readFileSync(join(PACKAGE_ROOT, file)));
  for (const [, folder] of dependencyFolders()) {
    hash.update(folder).update(readFileSync(join(folder, "package.json")));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * Copies the site's sources to a folder where Next can build them: it writes beside its sources, and will not
 * compile them under node_modules. Gives the nearest folder that holds both the copy and the dependencies.
 */
export function stageSite(site: string): string {
  for (const file of sourceFiles()) {
    mkdirSync(dirname(join(site, file)), { recursive: true });
    // Not copyFile, which would carry over the modes of a read-only installation.
    writeFileSync(join(site, file), readFileSync(join(PACKAGE_ROOT, file)));
  }
  let root = realpathSync(site);
  for (const [name, folder] of dependencyFolders()) {
    const link = join(site, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link);
    while (!folder.startsWith(join(root, sep))) root = dirname(root);
  }
  return root;
}
