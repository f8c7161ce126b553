import { blankEvent } from "#lib/feeds/events.ts";
import { buildShots } from "#lib/xg/features.ts";

const team = (id, abbrev) => ({ id, abbrev, place: abbrev, name: "Club", franchise: abbrev });
const spots = (side, position, ids) =>
  ids.map((playerId) => ({
    playerId,
    side,
    position,
    firstName: "P",
    lastName: `${playerId}`,
    sweater: null,
    hand: null,
    birthDate: null,
  }));

export function play(second, type, side, fields = {}) {
  const period = Math.min(4, Math.floor(second / 1200) + 1);
  const attempt = ["shot", "miss", "goal"].includes(type);
  const atGoalie = attempt && { shotType: "wrist", goalieId: side === "home" ? 40 : 30 };
  const x = type === "faceoff" ? 0 : side === "home" ? 70 : -70;
  return { ...blankEvent(second, type, period, second), side, x, y: 0, ...atGoalie, ...fields };
}

const shifts = (ids, start, end) => ids.map((playerId) => ({ playerId, start, end }));
const POWER_PLAY = { awaySkaters: 4 };
const AWAY_PULLED = { awaySkaters: 6, awayGoalieIn: false };

/** Home wins 3-1: a flurry goal, a power play, a penalty shot against, and an empty-netter. */
export function smallGame(changes = {}) {
  return {
    league: "nhl",
    id: 1,
    season: 2023,
    type: "regular",
    date: "2023-11-01",
    startTime: "2023-11-01T23:00:00Z",
    venue: "Rink",
    home: team(1, "HOM"),
    away: team(2, "AWY"),
    homeScore: 3,
    awayScore: 1,
    ending: "regulation",
    seconds: 3600,
    repairs: {},
    roster: [
      ...spots("home", "C", [1, 2, 3, 4, 5, 6]),
      ...spots("home", "G", [30, 31]),
      ...spots("away", "C", [11, 12, 13, 14, 15, 16]),
      ...spots("away", "G", [40]),
    ],
    events: [
      play(0, "faceoff", "home", { playerId: 1, opponentId: 11 }),
      play(100, "shot", "home", { playerId: 1, xg: 0.1 }),
      play(103, "goal", "home", { playerId: 2, assistIds: [1, 3], xg: 0.3 }),
      play(103, "faceoff", "away", { playerId: 11, opponentId: 1 }),
      play(200, "block", "away", { playerId: 11, opponentId: 4 }),
      play(210, "block", "home", { playerId: 1, opponentId: 2 }),
      play(300, "penalty", "away", {
        playerId: 12,
        opponentId: 1,
        penaltyMinutes: 2,
        homeSkaters: 6,
        homeGoalieIn: false,
      }),
      play(300, "faceoff", "home", { playerId: 1, opponentId: 11, x: 69, ...POWER_PLAY }),
      play(350, "miss", "home", { playerId: 1, xg: 0.05, ...POWER_PLAY }),
      play(500, "hit", "home", { playerId: 3, opponentId: 13 }),
      play(1500, "goal", "away", { playerId: 11, penaltyShot: true, xg: 0.3 }),
      play(2000, "shot", "away", { playerId: 13, x: null, y: null, xg: 0.03 }),
      play(3000, "goal", "home", { playerId: 3, xg: 0.2 }),
      play(3460, "takeaway", "away", { playerId: 14 }),
      play(3500, "giveaway", "away", { playerId: 14, ...AWAY_PULLED }),
      play(3550, "goal", "home", { playerId: 1, goalieId: null, xg: 0.6, ...AWAY_PULLED }),
      play(3550, "faceoff", "home", { playerId: 1, opponentId: 11 }),
    ],
    shiftSource: "recorded",
    shifts: [
      ...[0, 1200, 2400].flatMap((start) => shifts([1, 2, 3, 4, 30, 11, 13, 14, 15], start, start + 1200)),
      ...shifts([5, 12], 0, 300),
      ...shifts([6], 300, 1200),
      ...shifts([12], 420, 1200),
      ...shifts([40], 0, 1200),
      ...shifts([6, 12, 40], 1200, 2400),
      ...shifts([6, 12], 2400, 3600),
      ...shifts([40], 2400, 3480),
      ...shifts([16], 3480, 3550),
      ...shifts([40], 3550, 3600),
    ],
    ...changes,
  };
}

/** Values each shot at its event's `xg`: times 1.1 with the shooter, 0.9 with the goalie, and 1.5 once on net. */
export function score(game) {
  const shots = buildShots(game);
  const times = (factor) =>
    Float64Array.from(shots.eventIndex, (index) => factor * (game.events[index].xg ?? 0.07));
  const xg = {
    unadjusted: times(1),
    shooter_adj: times(1.1),
    goalie_adj: times(0.9),
    fully_adj: times(0.99),
  };
  return { game, shots, values: { xg, xgOnGoal: times(1.5) } };
}
