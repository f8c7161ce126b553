import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";

export const REAL_DATA = fileURLToPath(new URL("../../../shared/data", import.meta.url));
export const hasRealData = existsSync(REAL_DATA);

/** A suite on real games. Without them it is reported as skipped. */
export function describeRealData(name, suite) {
  const title = hasRealData ? name : `${name} (skipped: no real games in ../shared/data)`;
  describe.skipIf(!hasRealData)(title, suite);
}
