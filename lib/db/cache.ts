import { LRUCache } from "lru-cache";
import type { LeagueView } from "./published.ts";

const shared = globalThis as { slotlineAnswers?: LRUCache<string, { answer: unknown }> };
shared.slotlineAnswers ??= new LRUCache({ max: 60 });
const answers = shared.slotlineAnswers;

/** Remembers a query's answer until the league's games next change. Callers must not alter it. */
export async function cached<T>(view: LeagueView, key: string, query: () => Promise<T>): Promise<T> {
  const { id, revision, publishedAt } = view.snapshot;
  const fullKey = `${id} ${revision} ${publishedAt.getTime()} ${key}`;
  const known = answers.get(fullKey) ?? { answer: await query() };
  answers.set(fullKey, known);
  return known.answer as T;
}
