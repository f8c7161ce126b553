import { type Game, otherSide, type Position, SIDES } from "#lib/hockey/game.ts";
import { addPlay, addSubstint, noPlay, type OnIce } from "./on-ice.ts";
import type { SkaterGame } from "./shift-performance.ts";
import type { Substint } from "./substints.ts";

/** One skater's play over the games with shifts. */
export interface SkaterTotals {
  playerId: number;
  position: Position;
  /** The latest last. */
  teamIds: Set<number>;
  games: number;
  seconds: number;
  play: Record<"5v5" | "pp" | "pk", OnIce>;
  /** His teams' whole 5v5 play in those games. */
  team: OnIce;
  shifts: number;
  netXg: number;
  xgax: number;
  wpax: number;
}

function blank(playerId: number, position: Position): SkaterTotals {
  const play = { "5v5": noPlay(), pp: noPlay(), pk: noPlay() };
  return {
    playerId,
    position,
    teamIds: new Set(),
    games: 0,
    seconds: 0,
    play,
    team: noPlay(),
    shifts: 0,
    netXg: 0,
    xgax: 0,
    wpax: 0,
  };
}

function addGame(totals: SkaterTotals, teamId: number, performance: SkaterGame): void {
  totals.teamIds.delete(teamId);
  totals.teamIds.add(teamId);
  totals.games++;
  totals.seconds += performance.seconds;
  totals.shifts += performance.shifts.length;
  totals.netXg += performance.netXg;
  totals.xgax += performance.xgax;
  totals.wpax += performance.wpax;
}

/** Adds a game to `skaters`, which is keyed by player id. */
export function tallySkaters(
  skaters: Map<number, SkaterTotals>,
  game: Game,
  substints: Substint[],
  performances: SkaterGame[],
): void {
  const bySpot: SkaterTotals[] = [];
  for (const performance of performances) {
    const { playerId, position, side } = game.roster[performance.spot];
    const totals = skaters.get(playerId) ?? blank(playerId, position);
    skaters.set(playerId, totals);
    bySpot[performance.spot] = totals;
    addGame(totals, game[side].id, performance);
  }

  const teams = { home: noPlay(), away: noPlay() };
  for (const side of SIDES) {
    for (const substint of substints) {
      const own = substint[side];
      if (own.situation === "ev" || own.situation === "en") continue;
      const play = noPlay();
      addSubstint(play, own, substint[otherSide(side)], substint.end - substint.start);
      if (own.situation === "5v5") addPlay(teams[side], play);
      for (const spot of own.skaters) addPlay(bySpot[spot].play[own.situation], play);
    }
  }
  for (const { spot } of performances) addPlay(bySpot[spot].team, teams[game.roster[spot].side]);
}
