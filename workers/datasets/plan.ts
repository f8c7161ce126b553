import { ALL_SEASONS } from "#lib/db/datasets/schema.ts";
import { listParts, type Part } from "#lib/db/datasets/write.ts";
import { listScheduleSources } from "#lib/db/fixtures/queries.ts";
import { listPeerTables } from "#lib/db/peers/queries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { listScoredGames, type ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import type { Season } from "#lib/hockey/season.ts";
import { gamesKeyOf, keyOf } from "#lib/walk/fit-key.ts";
import { type Dataset, type Member, membersOf, sourcesOf } from "./dataset.ts";

/** Compares what a snapshot holds of a dataset with what it should. `games` are its scored games, in order. */
export async function planDataset(view: LeagueView, games: readonly ScoredGameRow[], dataset: Dataset) {
  const { db, snapshot } = view;
  const parts = await listParts(db, snapshot.id);
  const peers = (await listPeerTables(db)).filter(({ league }) => league === snapshot.league);
  const fixtures = sourcesOf(dataset).includes("fixtures") ? await listScheduleSources(view) : null;
  const imported: Record<string, { season: Season }[] | null> = { peers, fixtures };
  const covered = dataset.per === "season" ? (fixtures ?? snapshot.seasons) : [{ season: ALL_SEASONS }];
  const seasons = covered.map(({ season }) => season);
  // The bootstrap is fitted on its own games, so its values change until the day that fills it, whatever their season.
  const bootstrapEnd = games.slice(0, snapshot.release.schedule.bootstrapGames).at(-1)?.date ?? "";
  const gamesKeys = new Map<number, string>();

  function partOf(member: Member, season: Season, count = gamesRead(season)): Part {
    const sources = [...(dataset.reads ?? []), ...(member.reads ?? [])].map((source) =>
      (imported[source] ?? parts.filter((part) => part.dataset === source)).filter(
        (input) => input.season <= season || input.season === ALL_SEASONS,
      ),
    );
    if (!gamesKeys.has(count)) gamesKeys.set(count, gamesKeyOf(games.slice(0, count)));
    // The revision rises whenever any game changes, and a study records the one that it describes.
    const state = season === ALL_SEASONS ? snapshot.revision : gamesKeys.get(count);
    const key = keyOf([dataset.version, member.version, snapshot.recipe, state, sources]);
    return { snapshotId: snapshot.id, dataset: dataset.id, member: member.id, season, key };
  }

  function gamesRead(season: Season): number {
    return games.findLastIndex((game) => game.season <= season || game.date <= bootstrapEnd) + 1;
  }

  const stored = parts.filter((part) => part.dataset === dataset.id);
  const isStored = ({ member, season, key }: Part) =>
    stored.some((part) => part.member === member && part.season === season && part.key === key);
  return {
    partOf,
    gamesThrough: (date: string) =>
      games.findLastIndex((game) => game.date <= date || game.date <= bootstrapEnd) + 1,
    isStored,
    /** Parts of members and seasons that no longer exist. */
    retired: stored.filter(
      (part) => !seasons.includes(part.season) || !membersOf(dataset).some(({ id }) => id === part.member),
    ),
    /** Each member that is behind, with its first stale part and those after it. */
    stale: membersOf(dataset).flatMap((member) => {
      const wanted = seasons.map((season) => partOf(member, season));
      const first = wanted.findIndex((part) => !isStored(part));
      return first < 0 ? [] : [{ member, parts: wanted.slice(first) }];
    }),
  };
}

/** Whether a snapshot is up to date in every dataset and member that another one holds. */
export async function canReplace(view: LeagueView, otherId: number, datasets: readonly Dataset[]) {
  const games = await listScoredGames(view.db, view.snapshot.id);
  const held = await listParts(view.db, otherId);
  for (const dataset of datasets) {
    const { stale } = await planDataset(view, games, dataset);
    const wanted = held.filter((part) => part.dataset === dataset.id).map((part) => part.member);
    if (stale.some(({ member }) => wanted.includes(member.id))) return false;
  }
  return true;
}
