import { LRUCache } from "lru-cache";
import type { LeagueView } from "./published.ts";

const shared = globalThis as { slotlineAnswers?: LRUCache<string, { answer: unknown }> };
shared.slotlineAnswers ??= new LRUCache({ max: 60 });
const answers = shared.slotlineAnswers;

/** A query under way is shared only within its own transaction, which may end before another's does. */
const underWay = new WeakMap<LeagueView, Map<string, Promise<unknown>>>();

/** Remembers a query's answer until the league's games next change. Callers must not alter it. */
export async function cached<T>(view: LeagueView, key: string, query: () => Promise<T>): Promise<T> {
  const { id, revision, publishedAt } = view.snapshot;
  const fullKey = `${id} ${revision} ${publishedAt.getTime()} ${key}`;
  const known = answers.get(fullKey);
  if (known) return known.answer as T;
  const asked = underWay.get(view) ?? new Map<string, Promise<unknown>>();
  underWay.set(view, asked.set(key, asked.get(key) ?? query()));
  const answer = await asked.get(key);
  answers.set(fullKey, { answer });
  return answer as T;
}
