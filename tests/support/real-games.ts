import { parseNhlBios } from "#lib/feeds/nhl/bios.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { realJson } from "./real-data.ts";

/** Real NHL games of one season in order of play, with bios and without shifts. `numbers` are ids' last six digits. */
export function realGames(season, numbers) {
  const read = (name) => realJson(`archive/nhl/${season}${season + 1}/${name}`);
  const bios = [...parseNhlBios(read("skater-bios")), ...parseNhlBios(read("goalie-bios"))];
  const bioOf = new Map(bios.map((bio) => [bio.playerId, bio]));
  const games = numbers.map((number) => parseNhlGame(read(`${season * 1_000_000 + number}.pbp`), null));
  for (const spot of games.flatMap((game) => game.roster)) Object.assign(spot, bioOf.get(spot.playerId));
  return games.sort((a, b) => a.startTime.localeCompare(b.startTime) || a.id - b.id);
}
