import type { TrainingGame } from "./steps.ts";

/** The last `count` games before the point at which a walk resumed, oldest first. */
export type EarlierGames = (count: number) => Promise<TrainingGame[]>;

/** The latest games, as many as a fit can need. Those from before a resumed walk are fetched only on demand. */
export class History {
  #games: TrainingGame[] = [];
  #added = 0;
  readonly #capacity: number;
  readonly #earlierGames: EarlierGames | undefined;

  constructor(capacity: number, earlierGames?: EarlierGames) {
    this.#capacity = capacity;
    this.#earlierGames = earlierGames;
  }

  add(games: readonly TrainingGame[]): void {
    // Only these two fields, so that the rest of a scored game can be freed.
    for (const { shots, offsets } of games) this.#games.push({ shots, offsets });
    this.#added += games.length;
    this.#games.splice(0, this.#games.length - this.#capacity);
  }

  async latest(count: number): Promise<TrainingGame[]> {
    if (count > this.#games.length) {
      const wanted = count - this.#added;
      const earlier = (await this.#earlierGames?.(wanted)) ?? [];
      if (earlier.length !== wanted) {
        throw new Error(`A refit needs ${wanted} earlier games, but ${earlier.length} were found. Rebuild.`);
      }
      this.#games = [...earlier, ...this.#games.slice(this.#games.length - this.#added)];
    }
    return this.#games.slice(-count);
  }
}
