// Fills a replay server with NHL games.
import { seasonCode } from "#lib/hockey/season.ts";
import { type SimulatedGame, simulateSeasons } from "#lib/sim/league.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";
import type { ReplayServer } from "./replay-server.ts";

export type NhlReply = Omit<SimulatedGame["playByPlay"], "league" | "gameOutcome">;

const STATE_IDS: Record<string, number> = { FUT: 1, LIVE: 3, OVER: 5, FINAL: 6, OFF: 7 };

const easternTime = (time: string) =>
  new Date(time).toLocaleString("sv", { timeZone: "America/New_York" }).replace(" ", "T");

/** Serves an NHL game and lists it in its season's schedule. `row` overrides what the schedule says. */
export function serveNhlGame(
  { replies }: ReplayServer,
  playByPlay: NhlReply,
  shiftChart: object = { data: [] },
  row = {},
) {
  const { id, season, gameType, gameDate, gameState } = playByPlay;
  const listed = {
    id,
    season,
    gameType,
    gameDate,
    homeTeamId: playByPlay.homeTeam.id,
    visitingTeamId: playByPlay.awayTeam.id,
    easternStartTime: easternTime(playByPlay.startTimeUTC),
    homeScore: playByPlay.homeTeam.score,
    visitingScore: playByPlay.awayTeam.score,
    period: playByPlay.plays?.at(-1)?.periodDescriptor?.number,
    gameStateId: STATE_IDS[gameState],
    gameScheduleStateId: 1,
    ...row,
  };
  const others =
    replies.get(`schedule/${season}`)?.data.filter((game: { id: number }) => game.id !== id) ?? [];
  replies.set(`schedule/${season}`, { data: [...others, listed] });
  replies.set(`pbp/${id}`, playByPlay).set(`shifts/${id}`, shiftChart);
  for (const name of [`skater-bios/${season}`, `goalie-bios/${season}`]) {
    if (!replies.has(name)) replies.set(name, { data: [] });
  }
}

/** Serves simulated seasons as if they were the NHL's. */
export function serveSimulatedNhl(server: ReplayServer, options: SimulationOptions) {
  for (const { season, skaterBios, goalieBios, games } of simulateSeasons(options)) {
    server.replies.set(`skater-bios/${seasonCode(season)}`, { data: skaterBios.data });
    server.replies.set(`goalie-bios/${seasonCode(season)}`, { data: goalieBios.data });
    for (const { playByPlay, shiftChart } of games) {
      const id = season * 1e6 + (playByPlay.id % 1e6);
      const data = shiftChart.data.map((row) => ({ ...row, gameId: id }));
      const { league: _, ...reply } = playByPlay;
      serveNhlGame(server, { ...reply, id }, { data });
    }
  }
}
