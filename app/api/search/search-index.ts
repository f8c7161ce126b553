import MiniSearch from "minisearch";
import type { SearchHit } from "#components/search/hit.ts";
import { plainText } from "#lib/hockey/plain-text.ts";

export interface SearchEntry extends SearchHit {
  /** Other words that find it: an abbreviation, a column heading. */
  aliases?: string;
  /** Around 1. Settles which of several like matches comes first. */
  prominence: number;
}

const MAX_HITS = 8;

/** Lower-case words with no accents. `O'Reilly` and `J.T.` are one word each, as people type them. */
function wordsOf(text: string): string[] {
  return (
    plainText(text)
      .replaceAll(".", "")
      .match(/[\p{L}\p{N}%]+/gu) ?? []
  );
}

/** Edits forgiven in a word. Two swapped letters count as two. */
function typosAllowed(word: string): number {
  return word.length >= 5 ? 2 : word.length >= 4 ? 1 : 0;
}

/** Finds entries by the start of any word, in any order, or failing that by a near miss. */
export function searchIndex(entries: readonly SearchEntry[]) {
  const index = new MiniSearch({ fields: ["words"], tokenize: wordsOf });
  index.addAll(entries.map(({ name, aliases = "" }, id) => ({ id, words: `${name} ${aliases}` })));

  return function search(query: string, kinds: readonly string[] = []): SearchHit[] {
    const typed = wordsOf(query);
    const matches = (fuzzy: typeof typosAllowed | false) =>
      index.search(query, {
        combineWith: "AND",
        prefix: true,
        fuzzy,
        filter: ({ id }) => kinds.length === 0 || kinds.includes(entries[id].kind),
      });
    // Among true matches a word's rarity says nothing, so whole words and prominence decide.
    const exact = matches(false).map(({ id, terms }) => ({
      id,
      score: 1 + typed.filter((word) => terms.includes(word)).length,
    }));
    return (exact.length > 0 ? exact : matches(typosAllowed))
      .sort((a, b) => b.score * entries[b.id].prominence - a.score * entries[a.id].prominence)
      .slice(0, MAX_HITS)
      .map(({ id }) => {
        const { aliases, prominence, ...hit } = entries[id];
        return hit;
      });
  };
}
