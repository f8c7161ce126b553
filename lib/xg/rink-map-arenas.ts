import { sum } from "d3-array";
import { type Game, isUnblockedAttempt } from "#lib/hockey/game.ts";
import { inBubble, type League } from "#lib/hockey/league.ts";
import { attackSign, distanceToNet } from "#lib/hockey/rink.ts";
import type { Season } from "#lib/hockey/season.ts";
import {
  type DistanceCounts,
  MAP_KNOTS,
  MAP_REACH,
  matchQuantiles,
  type RinkMap,
  type RinkMapSettings,
} from "./rink-map.ts";

/** Enough home games to outvote a two-game trip abroad, and few enough to learn a sponsor's new name quickly. */
const VENUE_MEMORY = 5;

interface Arena {
  /** Where the team's latest home games were played, oldest first. */
  venues: string[];
  /** Visitors' shots this season. */
  visitors: DistanceCounts;
  /** What earlier seasons lead us to expect. */
  prior: RinkMap;
}

/** What earlier games say about each home team's building, as plain JSON. */
export interface Arenas {
  season: Season | null;
  /** Visitors' shots this season in all the arenas. */
  road: DistanceCounts;
  byTeam: Record<number, Arena>;
}

function noShots(): DistanceCounts {
  return new Array(MAP_REACH + 1).fill(0);
}

export function startArenas(): Arenas {
  return { season: null, road: noShots(), byTeam: {} };
}

/** The commonest of the latest venues; of two as common, the later. */
function usualVenue({ venues }: Arena): string {
  const games = (venue: string) => venues.filter((other) => other === venue).length;
  return venues.reduce((usual, venue) => (games(venue) >= games(usual) ? venue : usual));
}

function currentMap(arenas: Arenas, settings: RinkMapSettings, arena: Arena): RinkMap {
  const shots = sum(arena.visitors);
  const weight = shots / (shots + settings.priorShots);
  return matchQuantiles(arena.visitors, arenas.road).map(
    (shift, knot) => weight * shift + (1 - weight) * arena.prior[knot],
  );
}

export function isMappedSeason(league: League, settings: RinkMapSettings, season: Season): boolean {
  return settings.enabled && league.rinkMapThrough !== null && season <= league.rinkMapThrough;
}

/** Turns each map into the new season's prior, faded for every summer between them. */
function openSeason(arenas: Arenas, settings: RinkMapSettings, season: Season): void {
  const lasting = settings.carryOver ** (season - (arenas.season ?? season));
  for (const arena of Object.values(arenas.byTeam)) {
    arena.prior = currentMap(arenas, settings, arena).map((shift) => lasting * shift);
    arena.visitors = noShots();
  }
  arenas.road = noShots();
  arenas.season = season;
}

function learnGame(arenas: Arenas, game: Game): void {
  arenas.byTeam[game.home.id] ??= { venues: [], visitors: noShots(), prior: MAP_KNOTS.map(() => 0) };
  const arena = arenas.byTeam[game.home.id];
  arena.venues = [...arena.venues, game.venue].slice(-VENUE_MEMORY);
  if (game.venue !== usualVenue(arena)) return;
  const sign = attackSign("away");
  for (const event of game.events) {
    const atGoalie = isUnblockedAttempt(event) && event.goalieId !== null && !event.penaltyShot;
    if (!atGoalie || event.side !== "away" || event.x === null || event.y === null) continue;
    const feet = Math.min(Math.floor(distanceToNet(sign * event.x, sign * event.y)), MAP_REACH);
    arena.visitors[feet] += 1;
    arenas.road[feet] += 1;
  }
}

/**
 * Gives each of one day's games its arena's map as it stood that morning, and then learns from them.
 * A game away from the home team's usual building, in a bubble or after the league's last mapped season has none.
 */
export function mapDay(
  arenas: Arenas,
  league: League,
  settings: RinkMapSettings,
  games: readonly Game[],
): (RinkMap | null)[] {
  const { season } = games[0];
  if (!isMappedSeason(league, settings, season)) {
    Object.assign(arenas, startArenas());
    return games.map(() => null);
  }
  if (arenas.season === null || season > arenas.season) openSeason(arenas, settings, season);
  const maps = games.map((game) => {
    const arena: Arena | undefined = arenas.byTeam[game.home.id];
    const atHome = arena && game.venue === usualVenue(arena) && !inBubble(league, game.date);
    return atHome ? currentMap(arenas, settings, arena) : null;
  });
  for (const game of games) if (!inBubble(league, game.date)) learnGame(arenas, game);
  return maps;
}
