import { describe } from "vitest";
import { hasRealData, REAL_DATA } from "./real-data-path.ts";

export { REAL_DATA };

/** A suite on real games. Without them it is reported as skipped. */
export function describeRealData(name, suite) {
  const title = hasRealData ? name : `${name} (skipped: no real games in ../shared/data)`;
  describe.skipIf(!hasRealData)(title, suite);
}
