// A small PWHL game, with the NHL fixture's teams and players. The home team shoots at the canvas's left end.
import { clock } from "./nhl-fixture.ts";

const player = (id, position) => ({
  info: {
    id,
    firstName: "Player",
    lastName: `Number ${id}`,
    jerseyNumber: id % 100,
    position,
    birthDate: "1999-01-02",
  },
});

const team = (id, name, nickname, goals) => ({
  info: { id, name, nickname, abbreviation: nickname.slice(0, 3).toUpperCase() },
  stats: { goals },
  skaters: [1, 2, 3, 4, 5].map((n) => player(id * 100 + n, n > 3 ? "LD" : "RW")),
  goalies: [player(id * 100 + 30, "G")],
});

export const summary = ({ home = 0, away = 0, hasShootout = false, ...details } = {}) => ({
  details: {
    id: 42,
    seasonId: "5",
    final: "1",
    gameReportUrl: "https://example.org/report.php?lang_id=1&client_code=pwhl",
    venue: "Harbour Rink | Port",
    GameDateISO8601: "2025-01-15T19:00:00-05:00",
    ...details,
  },
  hasShootout,
  homeTeam: team(1, "Port Gulls", "Gulls", home),
  visitingTeam: team(2, "PWHL Lakeside", "Lakeside", away),
});

export function row(event, second, details) {
  const period = { id: String(Math.floor(second / 1200) + 1) };
  return { event, details: { period, time: clock(second % 1200), ...details } };
}

export const shot = (second, teamId = 1, details = {}) =>
  row("shot", second, {
    shooter: { id: teamId * 100 + 1, playerImageURL: "https://assets.leaguestat.com/pwhl/1.jpg" },
    goalie: { id: (3 - teamId) * 100 + 30 },
    shooterTeamId: String(teamId),
    isGoal: false,
    shotType: "Snap",
    xLocation: teamId === 1 ? 90 : 510,
    yLocation: 150,
    ...details,
  });

export const goalRow = (second, teamId = 1, properties = {}) =>
  row("goal", second, {
    team: { id: teamId },
    scoredBy: { id: teamId * 100 + 1 },
    assists: [{ id: teamId * 100 + 2 }],
    properties: { isEmptyNet: "0", isPenaltyShot: "0", ...properties },
  });

export const goal = (second, teamId = 1, properties = {}) => [
  shot(second, teamId, { isGoal: true }),
  goalRow(second, teamId, properties),
];

export const penalty = (second, playerId, minutes = "2.00", details = {}) =>
  row("penalty", second, {
    againstTeam: { id: Math.floor(playerId / 100) },
    takenBy: { id: playerId },
    minutes,
    description: "High Sticking",
    ...details,
  });

export const faceoff = (second) =>
  row("faceoff", second, {
    homePlayer: { id: 101 },
    visitingPlayer: { id: 201 },
    homeWin: "0",
    xLocation: 300,
    yLocation: 150,
  });

/** Everyone plays all game, but player 101 sits out the last 15 minutes of each period. */
export function shifts() {
  const bench = (base) =>
    [1, 2, 3, 4, 5, 30].map((n) => ({
      player_id: base + n,
      shifts: ["1", "2", "3"].map((period) => ({
        period,
        start_time: "20:00",
        end_time: base + n === 101 ? "15:00" : "00:00",
      })),
    }));
  return {
    SiteKit: {
      Parameters: { client_code: "pwhl", game_id: "42" },
      Gameshifts: { home: bench(100), visitor: bench(200) },
    },
  };
}

export const seasons = (...rows) => ({
  SiteKit: {
    Parameters: { client_code: "pwhl" },
    Seasons: rows.map(([season_id, career, playoff, start_date]) => ({
      season_id,
      career,
      playoff,
      start_date,
    })),
  },
});

/** The rows given, and enough after them for a whole game: a save in each period. */
export const playByPlay = (...rows) => [...rows.flat(), shot(1190), shot(2390), shot(3590)];
