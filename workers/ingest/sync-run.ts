import { join } from "node:path";
import { type FeedGame, listFeedGames, listFeedSeasons } from "#lib/db/feeds/queries.ts";
import {
  type FeedSeasonRow,
  type GameAttempt,
  noteAttempt,
  noteFinishedGames,
  noteSeason,
} from "#lib/db/feeds/write.ts";
import { readGame } from "#lib/db/imports/game-store.ts";
import { FeedError, feedFault } from "#lib/feeds/errors.ts";
import { gameSettlesAt, seasonSettlesAt, whatIsDue } from "#lib/feeds/fetch/due.ts";
import { fetchShifts } from "#lib/feeds/fetch/fetch-shifts.ts";
import type { Fetcher } from "#lib/feeds/fetch/fetcher.ts";
import { Deferred } from "#lib/feeds/fetch/http.ts";
import { Inbox } from "#lib/feeds/fetch/inbox.ts";
import type { FetchPlan, ListedGame } from "#lib/feeds/fetch/plan.ts";
import { formatCount } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Season, seasonCode, seasonLabel } from "#lib/hockey/season.ts";
import type { JobContext } from "#workers/context.ts";
import { takeIn } from "#workers/ingest/intake.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";

/** A run with more new games than this hands them over in batches, which double from this size. */
const FIRST_BATCH = 16;
const LARGEST_BATCH = 128;

/** Its schedule and bios were read after it ended, and need not be read again. */
export function isSettled({ season, listedAt, problem }: FeedSeasonRow): boolean {
  return listedAt.getTime() >= seasonSettlesAt(season) && !problem;
}

/** One pass over some seasons of a league: `list` each, `fetchGames`, then `importAll`. */
export class SyncRun {
  #seasons: Season[] = [];
  #listings: FeedSeasonRow[] = [];

  constructor(
    private readonly context: JobContext,
    private readonly league: League,
    private readonly plan: FetchPlan,
    private readonly fetcher: Fetcher,
    private readonly folder: string,
  ) {}

  #inbox(season: Season): Inbox {
    return new Inbox(join(this.folder, String(seasonCode(season))));
  }

  /** Reads a season's schedule and bios. Returns whether it has any finished game. */
  async list(season: Season): Promise<boolean> {
    const { context, league, plan } = this;
    this.#seasons.push(season);
    const known = (await listFeedSeasons(context.db, league.id)).find((row) => row.season === season);
    if (known && isSettled(known)) return true;

    const listedAt = new Date();
    const get = this.fetcher.into(this.#inbox(season), seasonSettlesAt(season));
    const schedule = await plan.schedule(get, season).catch((error) => {
      const { message } = feedFault(error);
      throw new OperatorError(`cannot fetch the ${league.name}'s ${seasonLabel(season)} season: ${message}`);
    });
    const inState = (state: ListedGame["state"]) => schedule.filter((game) => game.state === state);
    const finished = inState("finished");
    await noteFinishedGames(context.db, league.id, season, finished);

    const bios = finished.length > 0 ? plan.bios(get, season) : Promise.resolve();
    const problem = await bios.then(
      () => null,
      (error) => feedFault(error).message,
    );
    if (problem) context.log.warn(`The bios of ${seasonLabel(season)} will be tried again: ${problem}`);
    const [postponed, unfinished] = [inState("postponed").length, inState("unfinished").length];
    this.#listings.push({ league: league.id, season, listedAt, postponed, unfinished, problem });
    return finished.length > 0;
  }

  /** Fetches one game of `feed_games`, unless it is imported already. Returns whether it has come. */
  async fetchOne({ id, season }: { id: number; season: Season }): Promise<boolean> {
    const { context, league } = this;
    this.#seasons.push(season);
    const record = (await listFeedGames(context.db, league.id, [season])).find((game) => game.id === id);
    if (!record || record.shiftSource) return record !== undefined;
    const fault = await this.#fetchGame(record, "game");
    if (fault) context.log.warn(`Game ${id} will be tried again: ${fault.message}`);
    return this.#inbox(season).gameIds.has(id);
  }

  /**
   * Fetches what is due. If some of it had to be put off, returns the error that says so. With many new games to
   * fetch, `onBatch` is called before the first, for the schedule's sake, and after each batch.
   */
  async fetchGames(
    label: string,
    recheck: boolean,
    onBatch?: () => Promise<void>,
  ): Promise<OperatorError | null> {
    const { context, league } = this;
    const saved = new Set(this.#seasons.flatMap((season) => [...this.#inbox(season).gameIds]));
    const due = (await listFeedGames(context.db, league.id, this.#seasons)).flatMap((game) => {
      const what = whatIsDue(game, { inInbox: saved.has(game.id), recheck });
      return what ? { game, what } : [];
    });

    const progress = context.progress(label, due.length, league.id);
    let cause = "";
    let putOff = 0;
    const isLong = due.filter(({ game }) => !game.shiftSource).length > FIRST_BATCH;
    let batchEnd = 0;
    for (const [done, { game, what }] of due.entries()) {
      if (isLong && done === batchEnd) {
        await onBatch?.();
        batchEnd += Math.min(done + FIRST_BATCH, LARGEST_BATCH);
      }
      const fault = await this.#fetchGame(game, what);
      const isDeferred = fault instanceof Deferred;
      // Games that have failed before cannot hold up a run: they may never come right.
      if (isDeferred && !game.triedAt) putOff++;
      if (fault && !isDeferred) context.log.warn(`Game ${game.id} will be tried again: ${fault.message}`);
      if (fault && !(isDeferred && cause)) cause = fault.message;
      progress.advance();
    }
    progress.finish();
    if (putOff === 0) return null;
    return new OperatorError(
      `the ${league.name}'s feed is failing (${cause}), so the next run has ${formatCount(putOff, "more game")} to fetch.`,
    );
  }

  async #fetchGame(record: FeedGame, what: "game" | "shifts"): Promise<FeedError | null> {
    const { context, league, plan } = this;
    const inbox = this.#inbox(record.season);
    const get = this.fetcher.into(inbox, gameSettlesAt(record.date));
    const now = new Date();
    const attempt: GameAttempt = { triedAt: now, problem: null, problemSince: null };
    let game = what === "shifts" ? await readGame(context.db, league.id, record.id) : null;
    let fault: FeedError | null = null;
    try {
      if (!game) {
        const fetched = await plan.game(get, record.id);
        if (fetched.league !== league.id) throw new FeedError(`a game of the ${fetched.league} league`);
        game = fetched;
        attempt.fetchedAt = now;
      }
      await fetchShifts(plan, get, game);
      attempt.shiftsFetchedAt = now;
    } catch (error) {
      fault = feedFault(error);
      // Half of a game may be the wrong half.
      if (!game) inbox.discardGame(record.id);
      if (fault instanceof Deferred) attempt.triedAt = record.triedAt;
      Object.assign(attempt, { problem: fault.message, problemSince: record.problemSince ?? now });
    }
    await noteAttempt(context.db, league.id, record.id, attempt);
    return fault;
  }

  /** Imports everything fetched, in one transaction. Returns whether that changed any game. */
  async importAll(): Promise<boolean> {
    const inboxes = this.#seasons.map((season) => this.#inbox(season));
    const folders = inboxes.filter((inbox) => inbox.names.length > 0).map((inbox) => inbox.folder);
    const summary = folders.length > 0 ? await takeIn(this.context, folders) : null;
    for (const listing of this.#listings) await noteSeason(this.context.db, listing);
    for (const inbox of inboxes) inbox.clear();
    return summary !== null && summary.imported > 0;
  }
}
