/** Thrown for work that there is no room for. */
export class Busy extends Error {
  constructor(readonly lane: string) {
    super(`The ${lane} lane is full`);
  }
}

const LONGEST_WAIT_MS = 30_000;

/** Lends each of its slots to one piece of work at a time, first come first served, with a bounded queue. */
export class Lane<Slot> {
  private readonly waiting = new Set<(slot: Slot) => void>();

  constructor(
    private readonly name: string,
    private readonly free: Slot[],
    private readonly mostWaiting: number,
  ) {}

  async run<T>(signal: AbortSignal, work: (slot: Slot) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const slot = this.free.shift() ?? (await this.wait(signal));
    try {
      return await work(slot);
    } finally {
      const [next] = this.waiting;
      if (next) next(slot);
      else this.free.push(slot);
    }
  }

  private wait(signal: AbortSignal): Promise<Slot> {
    if (this.waiting.size >= this.mostWaiting) throw new Busy(this.name);
    return new Promise((resolve, reject) => {
      const leaveQueue =
        <T>(settle: (value: T) => void) =>
        (value: T) => {
          this.waiting.delete(take);
          clearTimeout(deadline);
          settle(value);
        };
      const take = leaveQueue(resolve);
      const giveUp = leaveQueue(reject);
      const deadline = setTimeout(() => giveUp(new Busy(this.name)), LONGEST_WAIT_MS);
      signal.addEventListener("abort", () => giveUp(signal.reason));
      this.waiting.add(take);
    });
  }
}
