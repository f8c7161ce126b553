import type { KeyboardEvent } from "react";
import { clamp } from "#lib/stats/clamp.ts";

/** A page key crosses this share of the items. */
const PAGE = 0.1;

/** Where a key leads from item `at` of `count`. Undefined for a key that belongs to the browser. */
export function stepByKey(
  { key, altKey, metaKey }: Pick<KeyboardEvent, "key" | "altKey" | "metaKey">,
  at: number,
  count: number,
): number | undefined {
  const page = Math.ceil(count * PAGE);
  const moves: Record<string, number> = {
    ArrowRight: 1,
    ArrowDown: 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageDown: page,
    PageUp: -page,
    Home: -count,
    End: count,
  };
  return key in moves && !altKey && !metaKey ? clamp(at + moves[key], 0, count - 1) : undefined;
}
