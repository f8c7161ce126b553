import { and, desc, eq, getTableColumns } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { gamesKeyOf } from "#lib/walk/fit-key.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { listScoredGames, type ScoredGameRow } from "../snapshots/play-order.ts";
import { rivalSeasons } from "./schema.ts";

const { probabilities, artifact, state, ...headColumns } = getTableColumns(rivalSeasons);

export interface RivalValues {
  /** The season's games in order of play. */
  games: ScoredGameRow[];
  /**
   * By rival's id: a probability, environment included, for each row of those games' training shots laid end
   * to end; NaN where a shot is not modelled. A rival that has not caught up with the games is left out.
   */
  byRival: Map<string, Float32Array>;
}

export async function readRivalValues({ db, snapshot }: LeagueView, season: Season): Promise<RivalValues> {
  const through = (await listScoredGames(db, snapshot.id)).filter((game) => game.season <= season);
  const rows = await db
    .select({ rival: rivalSeasons.rival, probabilities })
    .from(rivalSeasons)
    .where(
      and(
        eq(rivalSeasons.snapshotId, snapshot.id),
        eq(rivalSeasons.season, season),
        eq(rivalSeasons.gamesKey, gamesKeyOf(through)),
      ),
    );
  return {
    games: through.filter((game) => game.season === season),
    // A copy, since a pooled Buffer need not be aligned.
    byRival: new Map(
      rows.map((row) => [row.rival, new Float32Array(new Uint8Array(row.probabilities).buffer)]),
    ),
  };
}

/** The fit that scored the last games of a season, or of the latest one; null before the rival has run. */
export async function readRivalArtifact<Artifact>(
  { db, snapshot }: LeagueView,
  rival: string,
  season?: Season,
): Promise<Artifact | null> {
  const [row] = await db
    .select({ artifact })
    .from(rivalSeasons)
    .where(isRival(snapshot.id, rival, season))
    .orderBy(desc(rivalSeasons.season))
    .limit(1);
  return row ? unpackJson<Artifact>(row.artifact) : null;
}

/** A rival's stored seasons, oldest first, without the packed columns. */
export function listRivalSeasons({ db, snapshot }: LeagueView, rival: string) {
  return db
    .select(headColumns)
    .from(rivalSeasons)
    .where(isRival(snapshot.id, rival))
    .orderBy(rivalSeasons.season);
}

export async function readRivalSeason({ db, snapshot }: LeagueView, rival: string, season: Season) {
  const [row] = await db
    .select()
    .from(rivalSeasons)
    .where(isRival(snapshot.id, rival, season));
  return row;
}

function isRival(snapshotId: number, rival: string, season?: Season) {
  return and(
    eq(rivalSeasons.snapshotId, snapshotId),
    eq(rivalSeasons.rival, rival),
    season === undefined ? undefined : eq(rivalSeasons.season, season),
  );
}
