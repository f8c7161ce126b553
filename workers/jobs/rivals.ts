import { packJson, unpackJson } from "#lib/db/packed-json.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { listScoredGames, type ScoredGameRow } from "#lib/db/queries/play-order.ts";
import { listRivalSeasons, type RivalSeasonHead, readRivalSeason } from "#lib/db/queries/rivals.ts";
import { readTrainingGames } from "#lib/db/training-store.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { keepOnlyRivals, type RivalSeasonRow, replaceRivalSeasons } from "#lib/db/writers/rivals.ts";
import type { League } from "#lib/hockey/league.ts";
import { gamesKeyOf, type RivalGame, rivalRecipe, walkRival } from "#lib/walk/rivals.ts";
import { deepestFit } from "#lib/walk/schedule.ts";
import { RIVALS } from "#lib/xg/rivals/registry.ts";
import type { Rival } from "#lib/xg/rivals/rival.ts";
import type { JobContext } from "../context.ts";
import { readAlone } from "./read-alone.ts";

/**
 * Brings every rival model up to date with the published games. Each goes on from its last stored day that
 * is still good, so a night costs only that night's games. Returns how many games were scored, over all rivals.
 */
export async function runRivals(context: JobContext, league: League, rivals = RIVALS): Promise<number> {
  return (await readAlone(context, "rivals", league, (view) => catchUp(context, view, rivals))) ?? 0;
}

async function catchUp(context: JobContext, view: LeagueView, rivals: readonly Rival[]): Promise<number> {
  const games = new PublishedGames(view, await listScoredGames(view.db, view.snapshot.id));
  const seasons = [...new Set(games.rows.map((game) => game.season))];
  const ids = rivals.map((rival) => rival.id);
  await writeTransaction(context.db, (tx) => keepOnlyRivals(tx, view.snapshot.id, ids, seasons));

  const stored = await listRivalSeasons(view.db, view.snapshot.id);
  const steps = seasons.flatMap((season) => {
    const end = games.endOf(season);
    const isDone = (head: RivalSeasonHead, rival: Rival) =>
      isGood(head, rival, games) &&
      (head.resumable ? head.gamesThrough >= end : head.gamesThrough === games.rows.length);
    return rivals
      .filter((rival) => !stored.some((head) => isDone(head, rival)))
      .map((rival) => ({ rival, end }));
  });
  if (steps.length === 0) return 0;

  const progress = context.progress("Running rival models", steps.length, view.league.id);
  let scored = 0;
  try {
    for (const { rival, end } of steps) {
      scored += await advanceRival(context, view, games, rival, end);
      progress.advance();
    }
  } finally {
    progress.finish();
  }
  return scored;
}

function isGood(head: RivalSeasonHead, rival: Rival, games: PublishedGames): boolean {
  return (
    head.rival === rival.id &&
    head.recipe === rivalRecipe(rival) &&
    games.endsADay(head.gamesThrough) &&
    head.gamesKey === games.keyThrough(head.gamesThrough)
  );
}

/** Walks one rival from its last good day through the first `end` games, and stores the seasons on the way. */
async function advanceRival(
  context: JobContext,
  view: LeagueView,
  games: PublishedGames,
  rival: Rival,
  end: number,
) {
  const { league, snapshot } = view;
  const heads = await listRivalSeasons(context.db, snapshot.id, rival.id);
  const head = heads.findLast((one) => one.resumable && one.gamesThrough <= end && isGood(one, rival, games));
  const last = head && (await readRivalSeason(context.db, head));
  const start = last?.gamesThrough ?? 0;
  const environments = heads.flatMap((one) => one.environments);

  const walked = await walkRival({
    league,
    release: snapshot.release,
    rival,
    games: await games.read(start, end),
    from: last && { state: unpackJson(last.state), artifact: unpackJson(last.artifact) },
    async earlierGames(count) {
      const earlier = await games.read(start - count, start);
      return earlier.map(({ shots }, at) => ({ shots, environment: environments[start - count + at] }));
    },
  });
  games.forgetBefore(start - deepestFit(snapshot.release.schedule));

  const rows = walked.map(
    ({ season, probabilities, environments, state, artifact, resumable }): RivalSeasonRow => {
      const begun = last?.season === season ? last : { probabilities: Buffer.alloc(0), environments: [] };
      return {
        snapshotId: snapshot.id,
        rival: rival.id,
        season,
        recipe: rivalRecipe(rival),
        gamesThrough: games.endOf(season),
        gamesKey: games.keyThrough(games.endOf(season)),
        resumable,
        environments: [...begun.environments, ...environments],
        probabilities: Buffer.concat([begun.probabilities, new Uint8Array(probabilities.buffer)]),
        artifact: packJson(artifact),
        state: packJson(state),
      };
    },
  );
  await writeTransaction(context.db, (tx) => replaceRivalSeasons(tx, rows));
  return end - start;
}

/** A snapshot's games by their place in the order of play. Each is read and hashed once for all the rivals. */
class PublishedGames {
  readonly #loaded = new Map<number, RivalGame>();
  readonly #keys = new Map<number, string>();

  constructor(
    private readonly view: LeagueView,
    readonly rows: readonly ScoredGameRow[],
  ) {}

  endOf(season: number): number {
    return this.rows.findLastIndex((game) => game.season === season) + 1;
  }

  endsADay(count: number): boolean {
    return count <= this.rows.length && this.rows[count - 1].date !== this.rows[count]?.date;
  }

  keyThrough(count: number): string {
    const key = this.#keys.get(count) ?? gamesKeyOf(this.rows.slice(0, count));
    this.#keys.set(count, key);
    return key;
  }

  async read(from: number, to: number): Promise<RivalGame[]> {
    const places = Array.from({ length: to - from }, (_, at) => from + at);
    const absent = places.filter((place) => !this.#loaded.has(place));
    const ids = absent.map((place) => this.rows[place].gameId);
    for (const [at, { shots }] of (
      await readTrainingGames(this.view.db, this.view.snapshot.id, ids)
    ).entries()) {
      const { date, season } = this.rows[absent[at]];
      this.#loaded.set(absent[at], { date, season, shots });
    }
    return places.flatMap((place) => this.#loaded.get(place) ?? []);
  }

  forgetBefore(first: number): void {
    for (const place of this.#loaded.keys()) if (place < first) this.#loaded.delete(place);
  }
}
