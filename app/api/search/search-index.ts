import MiniSearch from "minisearch";
import type { SearchHit } from "#components/search/hit.ts";
import { sameGivenName } from "#lib/hockey/first-names.ts";
import { plainText } from "#lib/hockey/plain-text.ts";

export interface SearchEntry extends SearchHit {
  /** Another name that finds it: an abbreviation, a column heading. */
  alias?: string;
  /** A player's. What comes before it in the name may be typed in any of its forms. */
  lastName?: string;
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

/** A whole name, however it is spaced. Signs stay, as they tell one column's heading from another's. */
function spellingOf(text: string): string {
  return plainText(text).replace(/[\s.,-]/g, "");
}

/** Edits forgiven in a word. Two swapped letters count as two. */
function typosAllowed(word: string): number {
  return word.length >= 5 ? 2 : word.length >= 4 ? 1 : 0;
}

/** Each way to read some words as a given name and a last name, in either order. */
function readingsOf(words: string[]) {
  return words.slice(1).flatMap((_, i) => {
    const [head, tail] = [words.slice(0, i + 1), words.slice(i + 1)];
    return [
      { given: head, last: tail },
      { given: tail, last: head },
    ];
  });
}

/** The ways to find one league's entries. Each gives the likeliest first. */
export function searchIndex(entries: readonly SearchEntry[]) {
  const index = new MiniSearch({ fields: ["words", "lastName"], tokenize: wordsOf });
  index.addAll(
    entries.map(({ name, alias = "", lastName }, id) => ({ id, words: `${name} ${alias}`, lastName })),
  );
  const spellings = entries.map(({ name, alias = name }) => [name, alias].map(spellingOf));
  const givenNames = entries.map(({ name, lastName = name }) => wordsOf(name.slice(0, -lastName.length)));

  function matches(typed: string[], fuzzy: typeof typosAllowed | false) {
    const find = (words: string[], field: string) =>
      index.search(words.join(" "), { fields: [field], combineWith: "AND", prefix: true, fuzzy });
    return [
      ...find(typed, "words"),
      ...readingsOf(typed).flatMap(({ given, last }) =>
        find(last, "lastName").filter(({ id }) => sameGivenName(given, givenNames[id])),
      ),
    ];
  }
  const ranked = (found: { id: number; score: number }[]) =>
    found
      .sort((a, b) => b.score * entries[b.id].prominence - a.score * entries[a.id].prominence)
      .map(({ id }) => entries[id]);

  return {
    exactly(query: string) {
      const spelling = spellingOf(query);
      return ranked(spellings.flatMap((own, id) => (own.includes(spelling) ? { id, score: 1 } : [])));
    },
    /** By the start of any word, in any order. A word's rarity says nothing, so whole words and prominence decide. */
    byWords(query: string) {
      const typed = wordsOf(query);
      return ranked(
        matches(typed, false).map(({ id, terms }) => ({
          id,
          score: 1 + typed.filter((word) => terms.includes(word)).length,
        })),
      );
    },
    nearly: (query: string) => ranked(matches(wordsOf(query), typosAllowed)),
  };
}

/** Exact matches, then partial ones, each in the order of `indexes`. Near misses serve only if there are none. */
export function search(
  indexes: readonly ReturnType<typeof searchIndex>[],
  query: string,
  kinds: readonly string[] = [],
): SearchHit[] {
  const find = (way: keyof (typeof indexes)[number]) =>
    indexes
      .flatMap((index) => index[way](query))
      .filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
  const found = [...find("exactly"), ...find("byWords")];
  const hits = new Map<string | number, SearchHit>();
  for (const { alias, lastName, prominence, ...hit } of found.length > 0 ? found : find("nearly")) {
    // Leagues share most terms, and one definition is enough.
    const key = hit.kind === "term" ? hit.id : hit.href;
    if (!hits.has(key)) hits.set(key, hit);
  }
  return [...hits.values()].slice(0, MAX_HITS);
}
