import { and, eq, max } from "drizzle-orm";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { League } from "#lib/hockey/league.ts";
import { assembleSchedule } from "#lib/hockey/schedule.ts";
import { readPlan } from "../fixtures/queries.ts";
import type { Reader } from "../transaction.ts";
import { feedGames } from "./schema.ts";

/** The latest season with a finished game, with the scores that its schedule lists. It needs no published game. */
export async function queryListedSeason(db: Reader, league: League): Promise<SeasonSchedule | null> {
  const inLeague = eq(feedGames.league, league.id);
  const [{ season }] = await db
    .select({ season: max(feedGames.season) })
    .from(feedGames)
    .where(inLeague);
  if (season === null) return null;
  const listed = await db
    .select({ id: feedGames.id, result: feedGames.result })
    .from(feedGames)
    .where(and(inLeague, eq(feedGames.season, season)));
  const results = new Map(listed.map(({ id, result }) => [id, result]));
  const { format, fixtures } = await readPlan({ db, league }, season);
  const played = fixtures.flatMap(({ home, away, ...fixture }) => {
    const result = results.get(fixture.id);
    return home && away && result ? { ...fixture, home, away, result } : [];
  });
  return played.length > 0 ? assembleSchedule(season, format, played, fixtures) : null;
}
