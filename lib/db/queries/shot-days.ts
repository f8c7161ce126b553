import type { Season } from "#lib/hockey/season.ts";
import { byDay } from "#lib/walk/shot-days.ts";
import type { ShotDay } from "#lib/walk/walk-shots.ts";
import type { LeagueView } from "../published.ts";
import { readTrainingGames } from "../training-store.ts";
import { listScoredGames } from "./play-order.ts";

/** The published shots of these seasons, ready to be walked again. Birth dates are not kept, so nobody ages. */
export async function readShotDays(
  { db, snapshot }: LeagueView,
  seasons: readonly Season[],
): Promise<ShotDay[]> {
  const games = (await listScoredGames(db, snapshot.id)).filter(({ season }) => seasons.includes(season));
  const ids = games.map(({ gameId }) => gameId);
  const stored = await readTrainingGames(db, snapshot.id, ids);
  return byDay(games.map(({ date, season }, at) => ({ date, season, shots: stored[at].shots })));
}
