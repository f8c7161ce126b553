import demo from "./releases/demo.json" with { type: "json" };
import nhl from "./releases/nhl.json" with { type: "json" };
import pwhl from "./releases/pwhl.json" with { type: "json" };

/**
 * By `League.shippedRelease`. `fingerprints` has one for every version that was ever shipped, so that a site's
 * untouched copy can be told from one of its own making. Add to it when a file changes, and remove none.
 */
export const SHIPPED_RELEASES: Record<string, { file: unknown; fingerprints: string[] }> = {
  nhl: { file: nhl, fingerprints: ["2db0b1982e30dd4a", "15ffe6ea06726ba4"] },
  pwhl: { file: pwhl, fingerprints: ["520d3adb06898d2f", "509d60efb70f4bbe"] },
  demo: { file: demo, fingerprints: ["4d62693b956fba20", "7623df6c308acd60"] },
};
