import { LEAGUE_IDS, type League, type LeagueId, NEVER } from "./league.ts";

const nhl: League = {
  id: "nhl",
  name: "NHL",
  fullName: "National Hockey League",
  simulated: false,
  feed: "nhl",
  credit: "NHL play-by-play",
  recordsMisses: true,
  recordedFrom: {},
  eras: [
    { id: "scorer", label: "Rink scorers", firstSeason: 0 },
    { id: "chip", label: "Puck tracking", firstSeason: 2023 },
  ],
  trackingStart: "2023-10-10",
  rinkMapThrough: 2021,
  bubbles: [{ from: "2020-07-28", to: "2020-09-30" }],
  points: { regulationWin: 2, extraTimeWin: 2, extraTimeLoss: 1 },
  emptyNetForfeitsPoint: true,
  shortHandedGoalEndsMinor: false,
  threeASideFrom: 2015,
  gamesPerSeason: 1312,
};

const pwhl: League = {
  id: "pwhl",
  name: "PWHL",
  fullName: "Professional Women's Hockey League",
  simulated: false,
  feed: "pwhl",
  credit: "PWHL play-by-play",
  recordsMisses: false,
  recordedFrom: {
    drawers: NEVER,
    giveaways: NEVER,
    takeaways: NEVER,
    hits: "2024-02-14",
    blocks: "2024-02-14",
  },
  eras: [{ id: "scorer", label: "Rink scorers", firstSeason: 0 }],
  trackingStart: null,
  rinkMapThrough: null,
  bubbles: [],
  points: { regulationWin: 3, extraTimeWin: 2, extraTimeLoss: 1 },
  emptyNetForfeitsPoint: false,
  shortHandedGoalEndsMinor: true,
  threeASideFrom: 0,
  gamesPerSeason: 120,
};

const demo: League = {
  ...nhl,
  id: "demo",
  name: "Demo",
  fullName: "Simulated demo league",
  simulated: true,
  credit: "Simulated games",
  bubbles: [],
  gamesPerSeason: 264,
};

export const LEAGUES: Record<LeagueId, League> = { nhl, pwhl, demo };

export function findLeague(id: string): League | undefined {
  return LEAGUE_IDS.map((known) => LEAGUES[known]).find((league) => league.id === id);
}
