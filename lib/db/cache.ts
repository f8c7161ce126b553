import { LRUCache } from "lru-cache";
import type { LeagueView } from "./published.ts";

/** Sixteen seasons' players, WAR and ratings, twice over. */
const ROWS_KEPT = 100_000;
/** What an answer that is no list counts as: about a season's schedule, or its skaters. */
const USUAL_ROWS = 1000;
/** What even the shortest answer counts as, so that readers' filters cannot add keys without end. */
const FEWEST_ROWS = 100;

function rowsIn(answer: unknown): number {
  if (Array.isArray(answer)) return answer.length;
  if (answer instanceof Map) return answer.size;
  return typeof answer === "object" ? USUAL_ROWS : 1;
}

const shared = globalThis as { slotlineAnswers?: LRUCache<string, { answer: unknown }> };
shared.slotlineAnswers ??= new LRUCache({
  maxSize: ROWS_KEPT,
  sizeCalculation: ({ answer }) => Math.max(FEWEST_ROWS, rowsIn(answer)),
});
const answers = shared.slotlineAnswers;

const asked = new WeakMap<LeagueView, Map<string, Promise<unknown>>>();

/** Makes a query once in a view, for all the parts of a page that ask. Callers must not alter its answer. */
export function oncePerView<T>(view: LeagueView, key: string, query: () => Promise<T>): Promise<T> {
  const own = asked.get(view) ?? new Map<string, Promise<unknown>>();
  asked.set(view, own.set(key, own.get(key) ?? query()));
  return own.get(key) as Promise<T>;
}

/** Remembers a query's answer under a key that changes whenever the answer would. Callers must not alter it. */
export async function cachedByKey<T>(view: LeagueView, key: string, query: () => Promise<T>): Promise<T> {
  const fullKey = `${view.snapshot.id} ${key}`;
  const known = answers.get(fullKey);
  if (known) return known.answer as T;
  // A query under way is shared only within its own transaction, which may end before another's does.
  const answer = await oncePerView(view, key, query);
  answers.set(fullKey, { answer });
  return answer;
}

/** The same, until the league's games next change. */
export function cached<T>(view: LeagueView, key: string, query: () => Promise<T>): Promise<T> {
  const { revision, publishedAt } = view.snapshot;
  return cachedByKey(view, `${revision} ${publishedAt.getTime()} ${key}`, query);
}
