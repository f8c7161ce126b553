import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package's folder. */
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const manifest: {
  version: string;
  description: string;
  files: string[];
  dependencies: Record<string, string>;
} = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
