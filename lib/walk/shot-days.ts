import { groups } from "d3-array";
import type { Game } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { buildShots } from "#lib/xg/features.ts";
import { mapPoint, type RinkMapSettings } from "#lib/xg/rink-map.ts";
import { type Arenas, mapDay, startArenas } from "#lib/xg/rink-map-arenas.ts";
import type { ShotDay, ShotGame } from "./walk-shots.ts";

/** Each date's games, in order. */
export type GameDays = AsyncIterable<Game[]> | Iterable<Game[]>;

export interface BuiltGame extends ShotGame {
  game: Game;
}

/** Games that already have their shots, in order of play, as days. */
export function byDay(games: readonly ({ date: string; season: Season } & ShotGame)[]): ShotDay[] {
  return groups(games, ({ date }) => date).map(([date, own]) => ({
    date,
    season: own[0].season,
    games: own.map(({ shots, birthDates }) => ({ shots, birthDates })),
  }));
}

/** The walk's first stage: games to shots, through the rink map. `arenas` learns from each day before it is yielded. */
export async function* shotDays(
  league: League,
  settings: RinkMapSettings,
  days: GameDays,
  arenas: Arenas = startArenas(),
): AsyncGenerator<ShotDay<BuiltGame>> {
  for await (const games of days) {
    if (games.length === 0) continue;
    const maps = mapDay(arenas, league, settings, games);
    const built = games.map((game, index) => {
      const map = maps[index];
      return {
        game,
        shots: buildShots(game, map ? (x, y) => mapPoint(map, x, y) : undefined),
        birthDates: new Map(game.roster.map((spot) => [spot.playerId, spot.birthDate])),
      };
    });
    yield { date: games[0].date, season: games[0].season, games: built };
  }
}
