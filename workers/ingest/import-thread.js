// A worker thread does not inherit the TypeScript loader.
import { register } from "tsx/esm/api";

register();

export const { identifyFiles, importGames } = await import("./import-tasks.ts");
