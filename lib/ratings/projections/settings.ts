/** The seasons that the settings here and in `availability.ts` were chosen on. */
export const CHOSEN_ON = { league: "nhl", through: 2022 };

/** `…Games` is how many games of the prior a record is blended with. */
export const PROJECTION_SETTINGS = {
  /** A season's weight against the next one's: for skill, and for the role that a coach gives. */
  decay: 0.6,
  roleDecay: 0.1,
  playoffWeight: 1.5,
  role: { priorGames: 3, fringeTime: 0.8, fringePowerPlay: 0.4, powerPlayWeight: 0.45, shotGames: 10 },
  /** A skater is expected to score `level` × role ^ `power` times the position's average. */
  prior: { level: 0.62, power: 0.55 },
  goals: { priorGames: 60, xgWeight: 0.28 },
  assists: { priorGames: 70, secondaryWeight: 0.33, luckGames: 10, luckPower: 0.23 },
  /** How far scoring follows a change of role, and how far the shrunken rates are spread out again. */
  roleChangePower: 0.55,
  spread: 1.1,
  iceTime: { kept: 0.88, ageing: 0.3 },
  war: {
    /** The prior, as a share of the position's average. */
    priorLevel: 0.65,
    onIceGames: 25,
    finishingGames: 100,
    penaltiesGames: 5,
    goaltendingGames: 50,
    /** Wins a game for each point a game above the position's average, beyond what past WAR says. */
    scoring: 0.014,
    /** Wins a game for a doubling of scoring by age, and a goalie's loss each year past the peak. */
    ageing: 0.02,
    goalieAgeing: 0.0012,
  },
  /** A summer changes scoring by `slope` for each year short of the peak, until the league's seasons say otherwise. */
  ageing: { peak: 26.5, youngSlope: 0.02, oldSlope: 0.012, bandwidthYears: 2, priorPoints: 3000 },
  /** `steadiness` is the concentration of a beta distribution of the share of games. The rest are standard deviations. */
  ranges: {
    steadiness: { skaters: 2, goalies: 5 },
    restSteadiness: { skaters: 1.5, goalies: 6 },
    /** Over a whole season, the scoring rate rises with this power of the games played. */
    tilt: 0.2,
    scoring: 0.06,
    scoringUnknown: 0.5,
    /** A skater of this many points a game has the next two; they grow with the root of scoring. */
    typicalPoints: 0.45,
    warTalent: 0.005,
    warLuck: 0.018,
    goalieTalent: 0.019,
    goalieLuck: 0.06,
    /** WAR still to come is less sure, since later games also revise what the earlier ones were worth. */
    restWarWidening: 1.45,
  },
};
