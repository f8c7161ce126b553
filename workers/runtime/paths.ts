import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { findFiles } from "#lib/feeds/find-files.ts";
import { OperatorError } from "./operator-error.ts";

/** Makes the operator's paths absolute, and refuses mistyped or empty ones before any work starts. */
export function importablePaths(typed: string[]): string[] {
  // `npm start` moves to the package's folder, and notes where the command was typed.
  const { npm_lifecycle_event: script, INIT_CWD: typedIn = "." } = process.env;
  const paths = typed.map((path) => {
    const absolute = resolve(script === "start" ? typedIn : ".", path);
    if (path === "" || !existsSync(absolute))
      throw new OperatorError(`there is no file or folder "${path}".`);
    return absolute;
  });
  const { files, setAside, passedOver } = findFiles(paths);
  if (files.length + setAside.length === 0) {
    const others = passedOver.length > 0 ? `, only files of other kinds, such as ${passedOver[0]}` : "";
    throw new OperatorError(`found no files to import in ${typed.join(", ")}${others}.`);
  }
  return paths;
}
