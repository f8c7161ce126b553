import type { Season } from "#lib/hockey/season.ts";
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
  const days = new Map<string, ShotDay>();
  for (const [at, { shots }] of (await readTrainingGames(db, snapshot.id, ids)).entries()) {
    const { date, season } = games[at];
    const day = days.get(date) ?? { date, season, games: [] };
    day.games.push({ shots });
    days.set(date, day);
  }
  return [...days.values()];
}
