import { setTimeout as sleep } from "node:timers/promises";
import { listCurrentGames, readFollowedGame, readPublishedScores } from "#lib/db/in-game/queries.ts";
import { forgetOldGames, saveFollowedGame, saveReplyMemory } from "#lib/db/in-game/write.ts";
import { feedFault } from "#lib/feeds/errors.ts";
import { download, type HttpOptions } from "#lib/feeds/fetch/http.ts";
import type { FetchPlan, Get } from "#lib/feeds/fetch/plan.ts";
import { gameNowOf, gameSoFar, type TimedFixture } from "#lib/forecasts/game-now.ts";
import { type Reading, weighReply } from "#lib/hockey/game-reading.ts";
import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import type { Job } from "#workers/queue/job.ts";
import { describeError } from "#workers/runtime/exit.ts";
import { Valuer } from "./valuer.ts";

/** A game is asked for this often, in turns of the queue, unless there are too many for that. */
const ROUND_TURNS = 10;
/** Each game adds more than its one turn to a round, which leaves some for other fetching. */
const TURNS_PER_GAME = 1.25;
const SHORTEST_ROUND_MS = 1000;
/** Games start some minutes after their time, and some that are listed are never played. */
const ROUNDS_BEFORE_FACEOFF = 3;
/** The league can call a game final before its plays add up. */
const ASK_AGAIN_TO_PUBLISH_MS = 2 * 60_000;

interface Options {
  plan: FetchPlan;
  http: HttpOptions;
  enqueue(job: Job): Promise<void>;
}

/** Follows one league's games. All that it knows of a game is in the database, so a new one carries on. */
export class Follower {
  #valuer: Valuer;
  #askedToPublishAt = new Map<number, number>();
  #problems = new Map<number, string>();

  constructor(
    private readonly context: Pick<JobContext, "db" | "log">,
    private readonly league: League,
    private readonly options: Options,
  ) {
    this.#valuer = new Valuer(context.db, league);
  }

  /** Until it fails or is stopped. Each game has its own request, so that one which hangs holds up no other. */
  async run(stop: AbortSignal): Promise<never> {
    const asking = new Set<number>();
    const failures: unknown[] = [];
    while (failures.length === 0) {
      stop.throwIfAborted();
      const games = await this.review();
      const turns = Math.max(ROUND_TURNS, TURNS_PER_GAME * games.length);
      const roundMs = Math.max(SHORTEST_ROUND_MS, turns * this.options.http.queue.turnMs);
      for (const game of games.filter(({ id }) => !asking.has(id))) {
        asking.add(game.id);
        this.ask(game)
          .then((hasBegun) => sleep(hasBegun ? 0 : (ROUNDS_BEFORE_FACEOFF - 1) * roundMs))
          .catch((error) => failures.push(error))
          .finally(() => asking.delete(game.id));
      }
      await sleep(roundMs);
    }
    throw failures[0];
  }

  /** Hands published games over to their reports, has final ones published, and readies the rest. Returns those to ask for. */
  async review(): Promise<TimedFixture[]> {
    const { db } = this.context;
    const league = this.league.id;
    await forgetOldGames(db, league, Date.now());
    const current = await listCurrentGames(db, league, Date.now());
    const published = await readPublishedScores(
      db,
      league,
      current.map(({ id }) => id),
    );
    const unfinished: TimedFixture[] = [];
    for (const game of current) {
      const row = await readFollowedGame(db, league, game.id);
      const score = published.get(game.id);
      if (!score) {
        if (row?.now.line.clock.phase === "final") await this.#askToPublish(game);
        else unfinished.push(game);
      } else if (row && !row.now.line.isPublished) {
        const clock = { phase: "final", time: null } as const;
        const line = { ...row.now.line, score, clock, isPublished: true };
        await saveFollowedGame(db, league, { ...row.now, line }, row.memory);
        this.#askedToPublishAt.delete(game.id);
      }
    }
    // A failure here is also a reply's, and is logged then.
    await this.#valuer.prepare(unfinished).catch(() => {});
    return unfinished.filter(({ startTime }) => Date.parse(startTime) <= Date.now());
  }

  /** Asks the feed once about a game, and stores what it says if that is believed. Returns false before the faceoff. */
  async ask(game: TimedFixture): Promise<boolean> {
    const { plan, http } = this.options;
    // The next round is the retry.
    const get: Get = async (request) => (await download(request, { ...http, retries: 0 })).value;
    const reading = await plan.inGame(get, game.id).catch((error) => feedFault(error).message);
    if (typeof reading === "string") this.#warn(game, reading);
    else if (reading) await this.#take(game, reading);
    else this.#problems.delete(game.id);
    return reading !== null;
  }

  async #take(game: TimedFixture, reading: Reading): Promise<void> {
    const { db } = this.context;
    const league = this.league.id;
    const heardAt = Date.now();
    const last = await readFollowedGame(db, league, game.id);
    if (last?.now.line.isPublished) return;
    const { isBelieved, memory } = weighReply(last?.memory ?? null, reading);
    if (!isBelieved) return saveReplyMemory(db, league, game.id, memory);

    // The score is worth having without its values.
    const valuation = await this.#valuer.value(game, gameSoFar(reading)).then(
      (valued) => {
        this.#problems.delete(game.id);
        return valued;
      },
      (error) => this.#warn(game, `it could not be valued: ${describeError(error)}`),
    );
    let now = gameNowOf(game, reading, valuation ?? null, heardAt);
    // Plays that failed to come this once stay on show, unless the score has left them behind.
    if (!now.plays && last && memory.goals === last.memory.goals) {
      const { plays, winCurve, line } = last.now;
      now = { ...now, plays, winCurve, line: { ...now.line, xg: line.xg } };
    }
    await saveFollowedGame(db, league, now, memory);
    if (reading.clock.phase === "final") await this.#askToPublish(game);
  }

  async #askToPublish({ id, season, date }: TimedFixture): Promise<void> {
    if (Date.now() - (this.#askedToPublishAt.get(id) ?? 0) < ASK_AGAIN_TO_PUBLISH_MS) return;
    this.#askedToPublishAt.set(id, Date.now());
    await this.options.enqueue({ task: "final", league: this.league.id, game: { id, season, date } });
  }

  /** Once for each cause in a row, since a feed that is down fails every few seconds. */
  #warn({ id }: TimedFixture, problem: string): void {
    if (this.#problems.get(id) !== problem) this.context.log.warn(`Following game ${id}: ${problem}`);
    this.#problems.set(id, problem);
  }
}
