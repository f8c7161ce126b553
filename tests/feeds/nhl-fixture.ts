// A small NHL game. Home is team 1, with skaters 101-112 and goalies 130-131; away is team 2, with 201 and up.
export const GAME_ID = 2023020001;

export const clock = (seconds) =>
  `${String(Math.floor(seconds / 60)).padStart(2, "0")}:${String(seconds % 60).padStart(2, "0")}`;

const lineup = (teamId) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 30, 31].map((number) => ({
    teamId,
    playerId: teamId * 100 + number,
    firstName: { default: "Player" },
    lastName: { default: `Number ${teamId * 100 + number}` },
    sweaterNumber: number,
    positionCode: number >= 30 ? "G" : "C",
  }));

export const team = (id, abbrev, place = "Port", name = "Gulls") => ({
  id,
  abbrev,
  score: 0,
  placeName: { default: place },
  commonName: { default: name },
});

export function play(typeDescKey, seconds, details = {}, { period = 1, periodType = "REG", ...rest } = {}) {
  return {
    typeDescKey,
    timeInPeriod: clock(seconds),
    periodDescriptor: { number: period, periodType },
    situationCode: "1551",
    homeTeamDefendingSide: "left",
    details,
    ...rest,
  };
}

/** A home attempt from 19 ft out, unless told otherwise. */
export function shot(seconds, details = {}, { type = "shot-on-goal", ...rest } = {}) {
  const shooter = type === "goal" ? "scoringPlayerId" : "shootingPlayerId";
  const usual = { xCoord: 70, yCoord: 5, zoneCode: "O", shotType: "snap", goalieInNetId: 230 };
  return play(type, seconds, { eventOwnerTeamId: 1, [shooter]: 101, ...usual, ...details }, rest);
}

export const AWAY = { eventOwnerTeamId: 2, shootingPlayerId: 201, goalieInNetId: 130, xCoord: -70 };

export const faceoff = (seconds, rest = {}) =>
  play(
    "faceoff",
    seconds,
    { eventOwnerTeamId: 1, winningPlayerId: 101, losingPlayerId: 201, xCoord: 0, yCoord: 0 },
    rest,
  );

/** Only the plays given, which need not make a whole game. */
export function excerpt(plays = [faceoff(0), shot(30)], header = {}) {
  return {
    id: GAME_ID,
    season: 20232024,
    gameType: 2,
    gameState: "OFF",
    gameDate: "2023-10-10",
    startTimeUTC: "2023-10-10T23:00:00Z",
    venue: { default: "Harbour Rink" },
    homeTeam: team(1, "HOM"),
    awayTeam: team(2, "AWY"),
    rosterSpots: [...lineup(1), ...lineup(2)],
    plays: plays.map((one, index) => ({ eventId: index + 1, sortOrder: index, ...one })),
    ...header,
  };
}

/** A game that adds up: a whistle late in each period, a save if there is none, and the score of its goals. */
export function playByPlay(plays = [faceoff(0), shot(30)], header = {}) {
  const ofType = (type) => plays.filter((one) => one.typeDescKey === type);
  const scored = (id, abbrev) => ({
    ...team(id, abbrev),
    score: ofType("goal").filter((goal) => goal.details.eventOwnerTeamId === id).length,
  });
  const rest = [1, 2, 3].map((period) => play("stoppage", 1190, {}, { period }));
  if (ofType("shot-on-goal").length === 0) rest.push(shot(1195, {}, { period: 3 }));
  return excerpt([...plays, ...rest], { homeTeam: scored(1, "HOM"), awayTeam: scored(2, "AWY"), ...header });
}

export const shiftRow = (playerId, period, start, end, rest = {}) => ({
  gameId: GAME_ID,
  teamId: Math.floor(playerId / 100),
  playerId,
  period,
  startTime: clock(start),
  endTime: clock(end),
  typeCode: 517,
  ...rest,
});

/** Skaters 1-5 play the first half of each period and 6-10 the second. */
export function shiftChart({ periods = [1, 2, 3], extra = [], ...rest } = {}) {
  const data = periods.flatMap((period) =>
    [100, 200].flatMap((base) => [
      shiftRow(base + 30, period, 0, 1200),
      ...[1, 2, 3, 4, 5].flatMap((n) => [
        shiftRow(base + n, period, 0, 600),
        shiftRow(base + n + 5, period, 600, 1200),
      ]),
    ]),
  );
  return { data: [...data, ...extra], ...rest };
}

export const bios = (...rows) => ({
  data: rows.map(([playerId, shootsCatches]) => ({ playerId, shootsCatches, birthDate: "2000-02-29" })),
  total: rows.length,
});
