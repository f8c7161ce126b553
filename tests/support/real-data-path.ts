// Apart from real-data.ts, because Playwright cannot load a file that imports vitest.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const REAL_DATA = fileURLToPath(new URL("../../../shared/data", import.meta.url));
export const hasRealData = existsSync(REAL_DATA);
