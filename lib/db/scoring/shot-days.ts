import type { Season } from "#lib/hockey/season.ts";
import { byDay } from "#lib/walk/shot-days.ts";
import type { ShotDay } from "#lib/walk/walk-shots.ts";
import { queryPlayers } from "../directory/players.ts";
import type { LeagueView } from "../published.ts";
import { listScoredGames } from "../snapshots/play-order.ts";
import { readTrainingGames } from "./training-store.ts";

/** The published shots of these seasons, ready to be walked again. */
export async function readShotDays(view: LeagueView, seasons: readonly Season[]): Promise<ShotDay[]> {
  const { db, snapshot } = view;
  const games = (await listScoredGames(db, snapshot.id)).filter(({ season }) => seasons.includes(season));
  const ids = games.map(({ gameId }) => gameId);
  const stored = await readTrainingGames(db, snapshot.id, ids);
  const birthDates = new Map((await queryPlayers(view)).map(({ id, birthDate }) => [id, birthDate]));
  return byDay(games.map(({ date, season }, at) => ({ date, season, shots: stored[at].shots, birthDates })));
}
