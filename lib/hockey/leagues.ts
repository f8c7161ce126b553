import { type HockeyTechFeed, LEAGUE_IDS, type League, type LeagueId, NEVER } from "./league.ts";

const nhl: League = {
  id: "nhl",
  name: "NHL",
  fullName: "National Hockey League",
  simulated: false,
  // The first with shot locations and shifts for every game.
  feed: { format: "nhl", firstSeason: 2010 },
  shippedRelease: "nhl",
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
  movedTeams: { ATL: "WPG", PHX: "UTA", ARI: "UTA" },
};

const pwhl: League<HockeyTechFeed> = {
  id: "pwhl",
  name: "PWHL",
  fullName: "Professional Women's Hockey League",
  simulated: false,
  feed: {
    format: "hockeytech",
    firstSeason: 2023,
    clientCode: "pwhl",
    keySetting: "SLOTLINE_PWHL_KEY",
    urlSetting: "SLOTLINE_PWHL_URL",
    seasonIds: { first: ["regular", "preseason"], cycle: ["playoffs", "preseason", "regular"] },
    unnamedTeamPrefix: "PWHL ",
  },
  shippedRelease: "pwhl",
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
  movedTeams: {},
};

const demo: League = {
  ...nhl,
  id: "demo",
  name: "Demo",
  fullName: "Simulated demo league",
  simulated: true,
  shippedRelease: "demo",
  credit: "Simulated games",
  bubbles: [],
};

export const LEAGUES: Record<LeagueId, League> = { nhl, pwhl, demo };

/** Those with a feed to fetch. */
export const REAL_LEAGUES = LEAGUE_IDS.map((id) => LEAGUES[id]).filter((league) => !league.simulated);

export function findLeague(id: string): League | undefined {
  return Object.values(LEAGUES).find((league) => league.id === id);
}
