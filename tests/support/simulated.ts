import { parseNhlBios } from "#lib/feeds/nhl/bios.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import type { Game } from "#lib/hockey/game.ts";
import { type SeasonTruth, simulateSeasons } from "#lib/sim/league.ts";
import type { Chance } from "#lib/sim/match.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";

/** A league in which every difference between players, teams, seasons and arenas is luck. */
export const NO_EFFECTS = {
  shooterTalent: 0,
  goalieTalent: 0,
  offenceImpact: 0,
  defenceImpact: 0,
  teamStrength: 0,
  ageing: 0,
  environment: 0,
  arenaBias: 0,
} satisfies SimulationOptions;

/** Simulated games in order of play, parsed and with bios attached, and the truth behind them. */
export function simulatedGames(options: SimulationOptions = {}) {
  const games: Game[] = [];
  const truth = {
    seasons: new Map<number, SeasonTruth>(),
    /** By game id, then event id. */
    chances: new Map<number, Map<number, Chance>>(),
  };
  for (const season of simulateSeasons(options)) {
    truth.seasons.set(season.season, season.truth);
    const bios = [...parseNhlBios(season.skaterBios), ...parseNhlBios(season.goalieBios)];
    const bioOf = new Map(bios.map((bio) => [bio.playerId, bio]));
    for (const { playByPlay, shiftChart, chances } of season.games) {
      const game = parseNhlGame(playByPlay, shiftChart);
      for (const spot of game.roster) Object.assign(spot, bioOf.get(spot.playerId));
      games.push(game);
      truth.chances.set(game.id, chances);
    }
  }
  return { games, truth };
}

/** In overtime the simulator drops the extra pair as a penalty ends, where the rules wait for a whistle: a gap in its chart. */
export function unexpectedRepairs({ repairs, events }: Game) {
  const hasOvertimePenalty = events.some(
    ({ type, period, homeSkaters, awaySkaters }) =>
      period === 4 && (type === "penalty" || homeSkaters !== awaySkaters),
  );
  return Object.keys(repairs).filter((kind) => kind !== "shift_gap" || !hasOvertimePenalty);
}
