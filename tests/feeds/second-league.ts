// Adds a league on the PWHL's feed, as an edit to `lib/hockey` would. Import it before anything else.
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { LEAGUES, REAL_LEAGUES } from "#lib/hockey/leagues.ts";

LEAGUES.lakes = {
  ...LEAGUES.pwhl,
  id: "lakes",
  name: "Lakes League",
  feed: {
    format: "hockeytech",
    firstSeason: 2020,
    clientCode: "glhl",
    keySetting: "SLOTLINE_LAKES_KEY",
    urlSetting: "SLOTLINE_LAKES_URL",
    seasonIds: null,
    unnamedTeamPrefix: null,
  },
  shortHandedGoalEndsMinor: false,
  movedTeams: { GUL: "TER" },
};
LEAGUE_IDS.push("lakes");
REAL_LEAGUES.push(LEAGUES.lakes);
