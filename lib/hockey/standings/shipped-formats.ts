import type { z } from "zod";
import type { LeagueId } from "../league.ts";
import type { Season } from "../season.ts";
import { type SeasonFormat, seasonFormat } from "./format.ts";

type Written = z.input<typeof seasonFormat>;

const BEST_OF_SEVEN = "HHAAHAH";
const BEST_OF_FIVE = "HHAAH";

const division = (name: string, conference: string | null, teams: string) => ({
  name,
  conference,
  teams: teams.split(" "),
});

const TIES_TO_2018: Written["tieBreaks"] = [
  "fewer_games",
  "regulation_and_overtime_wins",
  "head_to_head",
  "goal_difference",
  "goals",
];

/** Also for a season with no format. */
export const USUAL_TIE_BREAKS: SeasonFormat["tieBreaks"] = [
  "fewer_games",
  "regulation_wins",
  "regulation_and_overtime_wins",
  "wins",
  "head_to_head",
  "goal_difference",
  "goals",
];

function nhl(season: Season): Written {
  const arizona = season === 2013 ? "PHX" : season < 2024 ? "ARI" : "UTA";
  const vegas = season >= 2017 ? " VGK" : "";
  const [central, pacific] = season >= 2021 ? [` ${arizona}`, "SEA"] : ["", arizona];
  return {
    gamesPerTeam: season >= 2026 ? 84 : 82,
    divisions: [
      division("Atlantic", "Eastern", "BOS BUF DET FLA MTL OTT TBL TOR"),
      division("Metropolitan", "Eastern", "CAR CBJ NJD NYI NYR PHI PIT WSH"),
      division("Central", "Western", `CHI COL DAL MIN NSH STL WPG${central}`),
      division("Pacific", "Western", `ANA CGY EDM LAK SJS VAN ${pacific}${vegas}`),
    ],
    tieBreaks: season >= 2019 ? USUAL_TIE_BREAKS : TIES_TO_2018,
    playoffs: {
      within: "division",
      places: 3,
      wildCards: 2,
      rounds: [
        { name: "First round", venues: BEST_OF_SEVEN, homeIce: "seed" },
        { name: "Second round", venues: BEST_OF_SEVEN, homeIce: "seed" },
        { name: "Conference final", venues: BEST_OF_SEVEN },
        { name: "Stanley Cup Final", venues: BEST_OF_SEVEN },
      ],
    },
  };
}

const nhl2019: Written = {
  ...nhl(2019),
  playoffs: null,
  note: "The season was cut short in March 2020, and a 24-team tournament took the place of the usual playoffs.",
};

const nhl2020: Written = {
  gamesPerTeam: 56,
  divisions: [
    division("North", null, "CGY EDM MTL OTT TOR VAN WPG"),
    division("East", null, "BOS BUF NJD NYI NYR PHI PIT WSH"),
    division("Central", null, "CAR CBJ CHI DAL DET FLA NSH TBL"),
    division("West", null, "ANA ARI COL LAK MIN SJS STL VGK"),
  ],
  tieBreaks: USUAL_TIE_BREAKS,
  playoffs: {
    within: "division",
    places: 4,
    rounds: [
      { name: "First round", venues: BEST_OF_SEVEN },
      { name: "Second round", venues: BEST_OF_SEVEN },
      { name: "Semifinal", venues: BEST_OF_SEVEN, reseed: "league" },
      { name: "Stanley Cup Final", venues: BEST_OF_SEVEN },
    ],
  },
  note: "For this season only, teams played within four special divisions.",
};

const pwhl = (gamesPerTeam: number, teams: string): Written => ({
  gamesPerTeam,
  divisions: [division("PWHL", null, teams)],
  tieBreaks: ["fewer_games", "regulation_wins", "wins", "head_to_head", "goal_difference", "goals"],
  playoffs: {
    within: "league",
    places: 4,
    topSeedPicks: true,
    rounds: [
      { name: "Semifinal", venues: BEST_OF_FIVE },
      { name: "Walter Cup Final", venues: BEST_OF_FIVE },
    ],
  },
});

const demo: Written = {
  gamesPerTeam: 44,
  divisions: [
    division("Coast", "Eastern", "ALD GRH KES"),
    division("Lakes", "Eastern", "ELK HLW JUN"),
    division("Forest", "Western", "BRK FRO LAR"),
    division("Hills", "Western", "CDF DUN IRV"),
  ],
  tieBreaks: USUAL_TIE_BREAKS,
  playoffs: {
    within: "division",
    places: 1,
    wildCards: 2,
    rounds: [
      { name: "First round", venues: BEST_OF_SEVEN, homeIce: "seed" },
      { name: "Conference final", venues: BEST_OF_SEVEN },
      { name: "Final", venues: BEST_OF_SEVEN },
    ],
  },
};

function span(first: Season, last: Season, describe: (season: Season) => Written) {
  return Object.fromEntries(
    Array.from({ length: last - first + 1 }, (_, at) => [first + at, describe(first + at)]),
  );
}

const SHIPPED: Partial<Record<LeagueId, Record<Season, Written | undefined>>> = {
  nhl: { ...span(2013, 2026, nhl), 2019: nhl2019, 2020: nhl2020 },
  pwhl: {
    2023: pwhl(24, "BOS MIN MTL NY OTT TOR"),
    2024: pwhl(30, "BOS MIN MTL NY OTT TOR"),
    2025: pwhl(30, "BOS MIN MTL NY OTT SEA TOR VAN"),
  },
  demo: span(2020, 2023, () => demo),
};

/** Kept apart from `League`, whose every edit rebuilds the shots. An imported format takes this one's place. */
export function shippedFormat(league: LeagueId, season: Season): SeasonFormat | null {
  const written = SHIPPED[league]?.[season];
  return written ? seasonFormat.parse(written) : null;
}
