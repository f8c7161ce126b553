import { AGE_RULE } from "#lib/hockey/age.ts";
import type { League } from "#lib/hockey/league.ts";
import { ROOKIE_RULE } from "#lib/hockey/rookies.ts";
import { REGULARS } from "#lib/ratings/war/replacement.ts";
import { VARIANT_LABELS } from "#lib/xg/variants.ts";

export interface Term {
  id: string;
  name: string;
  definition: string;
  label?: string;
  formula?: string;
}

/** How the evidence pages score a model. */
export const YARDSTICKS: Term[] = [
  {
    id: "log_loss",
    name: "Log loss",
    definition:
      "The average penalty for a model's forecasts, heaviest when it is confident and wrong. Lower is better, and gaps between good models show in the third or fourth decimal.",
  },
  {
    id: "brier_score",
    name: "Brier score",
    definition:
      "The average squared gap between a chance and what happened, counted as 1 or 0. Lower is better, and calling everything 50-50 scores 0.25.",
  },
  {
    id: "auc",
    name: "AUC",
    definition:
      "How often a model rates a goal above a shot that stayed out. Guessing gets 0.5, and a perfect sort gets 1.",
  },
  {
    id: "calibration_error",
    name: "Calibration error",
    definition:
      "The average gap between the chance given to a group of shots and the share that went in. Lower is better.",
  },
  {
    id: "marcel",
    name: "Marcel",
    definition:
      "The simple projection that others are measured against: the last three seasons weighted 5-4-3, pulled toward the position's average and nudged for age.",
  },
  {
    id: "correlation",
    name: "Correlation",
    definition: "How closely two figures rise and fall together: 0 is not at all, and 1 is in step.",
  },
  {
    id: "likely_range",
    name: "Likely range",
    definition:
      "Where the true figure probably lies once luck is allowed for: a 95% interval, unless it says otherwise. The tests work it out by redrawing whole games, teams or players at random (a bootstrap).",
  },
];

/** The ideas that the catalogue's definitions lean on. */
export function ideas({ recordsMisses }: League): Term[] {
  const valued = recordsMisses
    ? "Every shot on goal and every miss"
    : "Every shot on goal (this league records no misses)";
  return [
    {
      id: "xg",
      label: "xG",
      name: "Expected goals",
      definition: `The chance that a shot goes in, judged from where and how it was taken. ${valued} has a value; a blocked shot has none. Add them up for the goals that those chances usually bring.`,
    },
    {
      id: "xg_score",
      name: "A game's xG score",
      definition:
        "Each side's expected goals in one game. Shots at an empty net (EN) are left out, because they say nothing of who played better. xGF and xGA count them, so that they can be set against goals.",
    },
    {
      id: "wild_card",
      name: "Wild card",
      definition:
        "A playoff place for one of a conference's best teams that did not qualify through its division.",
    },
    {
      id: "deserved",
      name: "Deserved result",
      definition:
        "How often each side would win if the shots of the xG score went in as often as their values say. A shot and its rebounds can score only once between them.",
    },
    {
      id: "unadjusted",
      name: VARIANT_LABELS.unadjusted,
      definition: "Unadjusted xG: each shot's value for an average shooter against an average goalie.",
    },
    {
      id: "shooter_adj",
      name: VARIANT_LABELS.shooter_adj,
      definition:
        "Shooter-adjusted xG adds the shooter's finishing talent. It leaves the goalie out, so goalies are judged against it.",
    },
    {
      id: "goalie_adj",
      name: VARIANT_LABELS.goalie_adj,
      definition:
        "Goalie-adjusted xG adds the goalie's saving talent. It leaves the shooter out, so shooters are judged against it.",
    },
    {
      id: "fully_adj",
      name: VARIANT_LABELS.fully_adj,
      definition:
        "Fully adjusted xG adds both, for the best forecast of whether this shot, by this shooter at this goalie, goes in.",
    },
    {
      id: "talent",
      name: "Talent",
      definition:
        "How much better than average a shooter finishes, or a goalie saves, on the same chances. A shooter at +10% scores about 10% more goals than an average one would (strictly, each shot's odds are 10% higher). It is updated after every shot. A shooter's starts from their position and power-play role.",
    },
    {
      id: "replacement",
      name: "Replacement level",
      definition: `The play of those outside a team's top ${REGULARS.F} forwards, ${REGULARS.D} on defence and ${REGULARS.G} goalies by ice time: roughly, a call-up. WAR counts up from it.`,
    },
    {
      id: "prior",
      name: "Prior",
      definition:
        "A first guess at a player's level, from their own box score and earlier seasons. RAPM and WAR start from it, and move away as the season's results add up.",
    },
    {
      id: "projection",
      name: "Projection",
      definition:
        "What a player is expected to do in games not yet played, from past seasons, role and age. Four players in five should finish within its range.",
    },
    {
      id: "comparable",
      name: "Comparable",
      definition:
        "An earlier season by another player of like age, position and profile, shown with what that player did next.",
    },
    {
      id: "score_state",
      name: "Score state",
      definition:
        "Whether a team was tied, leading or trailing at the time. A goal counts at the score before it, so a tying goal is scored when trailing.",
    },
    { id: "rookie", name: "Rookie", definition: ROOKIE_RULE },
    { id: "age", name: "Age", definition: AGE_RULE },
    {
      id: "team_strength",
      name: "Team strength",
      definition:
        "A team's chance of beating an average team on neutral ice, learned game by game from its chances, shooters and goalies. The power rankings sort teams by it.",
    },
    {
      id: "game_odds",
      name: "Game odds",
      definition:
        "Each team's chance of winning, overtime and shootout included, from team strength, home ice, rest and who is likely to play. A past game keeps the odds that it had that morning.",
    },
    {
      id: "elo",
      name: "Elo",
      definition:
        "A rating from results alone: the winner takes points from the loser, and more for an upset. Our odds are tested against it.",
    },
    {
      id: "environment",
      name: "Environment",
      definition:
        "The league's general level of scoring, learned as each season goes and included in all four kinds of xG.",
    },
    {
      id: "strength",
      name: "Strength",
      definition:
        "Who is on the ice. 5 on 5 is five skaters a side with both goalies in; even strength adds 4 on 4 and 3 on 3. Play with either net empty is counted apart.",
    },
    {
      id: "flurry",
      name: "Flurry adjustment",
      definition:
        "A rebound happens only because the first shot did not score. This discounts each shot in a quick sequence by the chance that an earlier one would have ended it.",
    },
    {
      id: "score_venue",
      name: "Score and venue adjustment",
      definition:
        "Teams shoot more when they trail and when they are at home. This takes both effects out of teams' and on-ice chances at even strength. Goals, a skater's own shots and goalies' figures stay as they were.",
    },
    {
      id: "with_or_without",
      label: "WOWY",
      name: "With or without",
      definition:
        "A team's results with some teammates on the ice together, beside its results with each of them apart. It does not allow for who else was on.",
    },
    {
      id: "minimum_sample",
      name: "Minimum sample",
      definition:
        "What a player needs to be ranked in a rate: about a fifth of the most on the board, in faceoffs for FO%, shots for Sh% and Sv%, and minutes for a rate over time.",
    },
    {
      id: "estimated_shifts",
      name: "Estimated shifts",
      definition:
        "Shifts worked out from who was on the ice at each event. Who was on for a shot is right; one game's ice time is approximate, and a season's is close.",
    },
    {
      id: "calibration",
      name: "Calibration",
      definition:
        "Whether the model's numbers mean what they say: of the shots that it gives a 10% chance, about one in ten should go in.",
    },
  ];
}
