import { Note } from "#components/layout/note.tsx";
import type { GameSplits, PlayerSplits } from "#lib/boards/filters.ts";
import { AGE_RULE } from "#lib/hockey/age.ts";
import { ROOKIE_RULE } from "#lib/hockey/rookies.ts";

/** States the rules behind the splits in force. */
export function SplitsNote({ filters }: { filters: GameSplits & PlayerSplits }) {
  const { score, minAge, maxAge, rookies } = filters;
  const rules = [
    score && "A goal counts at the score before it.",
    (minAge ?? maxAge) && AGE_RULE,
    rookies && ROOKIE_RULE,
  ].filter(Boolean);
  return rules.length > 0 && <Note>{rules.join(" ")}</Note>;
}
