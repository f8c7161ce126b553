import { per60 } from "../definition.ts";
import type { Metric } from "../metric.ts";
import type { SkaterRating } from "./skater-ratings.ts";

/** A rating's catalogue entry, with the means to compute it. NaN is a value that does not exist. */
export interface RatingFormula {
  metric: Metric;
  value(rating: SkaterRating): number;
}

type Words = Pick<Metric, "id" | "label" | "name" | "definition" | "formula"> & Partial<Metric>;

function rating(words: Words, value: (rating: SkaterRating) => number | null): RatingFormula {
  const usual = { format: "signed2", good: "high", group: "ratings", subjects: ["skaters"] } as const;
  return {
    metric: {
      ...usual,
      needsShifts: true,
      per60: false,
      defaultVariant: null,
      byScoreVenue: false,
      ...words,
    },
    value: (row) => value(row) ?? Number.NaN,
  };
}

/** A RAPM estimate, and its standard error under the same id with `_se`. */
function impact(words: Words, value: (rating: SkaterRating) => number | null, error: typeof value) {
  const errorWords: Words = {
    id: `${words.id}_se`,
    label: `${words.label} SE`,
    name: `${words.name}, standard error`,
    definition:
      "How unsure the estimate is: the truth should lie within two of these of it about 95% of the time.",
    formula: "posterior standard deviation under the prior that the ridge penalty implies",
    format: "decimal2",
    good: "neither",
  };
  return [rating(words, value), rating(errorWords, error)];
}

const offence = (r: SkaterRating) => r.netOffence + r.netPowerPlay;
const defence = (r: SkaterRating) => r.netDefence + r.netPace + r.netPenaltyKill;
const RIDGE = "ridge regression of xG per 60 on the skaters on the ice, weighted by time";
const goals = { format: "signed1" } as const;
const minutes = { format: "integer", good: "neither" } as const;

export const RATING_FORMULAS: readonly RatingFormula[] = [
  ...impact(
    {
      id: "rapm",
      label: "RAPM",
      name: "Regularised adjusted plus-minus",
      definition:
        "The 5v5 expected-goal difference per 60 minutes that a skater adds, with teammates, opponents, score and zone starts held equal.",
      formula: "RAPM offence + RAPM defence",
    },
    (r) => (r.offence === null || r.defence === null ? null : r.offence + r.defence),
    (r) =>
      r.offenceError === null || r.defenceError === null ? null : Math.hypot(r.offenceError, r.defenceError),
  ),
  ...impact(
    {
      id: "rapm_off",
      label: "RAPM Off",
      name: "RAPM offence",
      definition: "The 5v5 expected goals per 60 minutes that a skater adds to the team's.",
      formula: RIDGE,
    },
    (r) => r.offence,
    (r) => r.offenceError,
  ),
  ...impact(
    {
      id: "rapm_def",
      label: "RAPM Def",
      name: "RAPM defence",
      definition:
        "The 5v5 expected goals per 60 minutes that a skater takes from the opponents', so higher is better.",
      formula: RIDGE,
    },
    (r) => r.defence,
    (r) => r.defenceError,
  ),
  ...impact(
    {
      id: "rapm_pp",
      label: "RAPM PP",
      name: "RAPM power play",
      definition: "The expected goals per 60 minutes that a skater adds to the power play.",
      formula: RIDGE,
    },
    (r) => r.powerPlay,
    (r) => r.powerPlayError,
  ),
  ...impact(
    {
      id: "rapm_pk",
      label: "RAPM PK",
      name: "RAPM penalty kill",
      definition:
        "The expected goals per 60 minutes that a skater takes from the opposing power play, so higher is better.",
      formula: RIDGE,
    },
    (r) => r.penaltyKill,
    (r) => r.penaltyKillError,
  ),
  rating(
    {
      id: "net_rating",
      label: "Net",
      name: "Net Rating",
      definition:
        "Goals above an average skater of the position in the same ice time, from the chances at both ends, with no allowance for teammates or opponents.",
      formula: "Net offence + Net defence",
      ...goals,
    },
    (r) => offence(r) + defence(r),
  ),
  rating(
    {
      id: "net_rating_per60",
      label: "Net/60",
      name: "Net Rating per 60",
      definition: "Net Rating for each 60 minutes of ice time.",
      formula: "60 × Net Rating / TOI",
    },
    (r) => per60(offence(r) + defence(r), r.allSeconds),
  ),
  rating(
    {
      id: "net_off",
      label: "Net Off",
      name: "Net offence",
      definition: "The part of Net Rating that comes from chances created.",
      formula: "5v5 offence + power play",
      ...goals,
    },
    offence,
  ),
  rating(
    {
      id: "net_def",
      label: "Net Def",
      name: "Net defence",
      definition: "The part of Net Rating that comes from chances prevented.",
      formula: "5v5 defence + pace + penalty kill",
      ...goals,
    },
    defence,
  ),
  rating(
    {
      id: "net_5v5_off",
      label: "5v5 Off",
      name: "Net Rating, 5v5 offence",
      definition: "A skater's fifth of the 5v5 expected goals created beyond the position's rate.",
      formula: "(xGF − position's rate × TOI) / 5",
      ...goals,
    },
    (r) => r.netOffence,
  ),
  rating(
    {
      id: "net_5v5_def",
      label: "5v5 Def",
      name: "Net Rating, 5v5 defence",
      definition: "A skater's fifth of the 5v5 expected goals prevented beyond the position's rate.",
      formula: "(position's rate × TOI − xGA) / 5",
      ...goals,
    },
    (r) => r.netDefence,
  ),
  rating(
    {
      id: "net_pace",
      label: "Pace",
      name: "Net Rating, pace allowance",
      definition:
        "The chances against that are forgiven, or charged, because play runs faster for skaters with a larger share of the ice time.",
      formula: "½ × slope of pace on share × (share − position's share) × TOI / 5",
      ...goals,
      good: "neither",
    },
    (r) => r.netPace,
  ),
  rating(
    {
      id: "net_pp",
      label: "PP",
      name: "Net Rating, power play",
      definition: "A skater's fifth of the power-play expected goals created beyond the position's rate.",
      formula: "(xGF − position's rate × TOI) / 5",
      ...goals,
    },
    (r) => r.netPowerPlay,
  ),
  rating(
    {
      id: "net_pk",
      label: "PK",
      name: "Net Rating, penalty kill",
      definition:
        "A skater's quarter of the short-handed expected goals prevented beyond the position's rate.",
      formula: "(position's rate × TOI − xGA) / 4",
      ...goals,
    },
    (r) => r.netPenaltyKill,
  ),
  rating(
    {
      id: "xgax",
      label: "xGAx",
      name: "Expected goals above expectation",
      definition:
        "How far the expected-goal difference of a skater's shifts beat the forecast for shifts of that strength, start, score and company.",
      formula: "sum over shifts of net xG − forecast",
      ...goals,
    },
    (r) => r.xgax,
  ),
  rating(
    {
      id: "xgax_per60",
      label: "xGAx/60",
      name: "xGAx per 60",
      definition: "A skater's xGAx for each 60 minutes of ice time.",
      formula: "60 × xGAx / TOI",
    },
    (r) => per60(r.xgax, r.allSeconds),
  ),
  rating(
    {
      id: "wpax",
      label: "WPAx",
      name: "Win probability above expectation",
      definition:
        "The same as xGAx but in wins: each chance counts for as much as a goal would have moved the win probability at that moment.",
      formula: "sum over shifts of (xG − forecast) × a goal's swing, for less against",
    },
    (r) => r.wpax,
  ),
  rating(
    {
      id: "wpax_per60",
      label: "WPAx/60",
      name: "WPAx per 60",
      definition: "WPAx for each 60 minutes of ice time.",
      formula: "60 × WPAx / TOI",
      format: "signed3",
    },
    (r) => per60(r.wpax, r.allSeconds),
  ),
  rating(
    {
      id: "shift_net_xg",
      label: "Net xG",
      name: "Net expected goals on shift",
      definition: "Expected goals for less against during a skater's shifts, at all strengths.",
      formula: "xGF − xGA",
      ...goals,
    },
    (r) => r.netXg,
  ),
  rating(
    {
      id: "shift_forecast",
      label: "Forecast",
      name: "Forecast net expected goals",
      definition:
        "The net expected goals that shifts like a skater's brought in earlier games: higher means easier work.",
      formula: "Net xG − xGAx",
      ...goals,
      good: "neither",
    },
    (r) => r.netXg - r.xgax,
  ),
  rating(
    {
      id: "toi_5v5",
      label: "5v5 TOI",
      name: "Minutes at 5v5",
      definition: "Minutes on the ice at 5v5, in games with shifts.",
      formula: "sum of 5v5 stints",
      ...minutes,
    },
    (r) => r.seconds / 60,
  ),
  rating(
    {
      id: "toi_pp",
      label: "PP TOI",
      name: "Power-play minutes",
      definition: "Minutes on the power play, in games with shifts.",
      formula: "sum of power-play stints",
      ...minutes,
    },
    (r) => r.powerPlaySeconds / 60,
  ),
  rating(
    {
      id: "toi_pk",
      label: "PK TOI",
      name: "Penalty-kill minutes",
      definition: "Minutes killing penalties, in games with shifts.",
      formula: "sum of short-handed stints",
      ...minutes,
    },
    (r) => r.penaltyKillSeconds / 60,
  ),
];

export function ratingFormula(id: string): RatingFormula {
  const formula = RATING_FORMULAS.find(({ metric }) => metric.id === id);
  if (!formula) throw new Error(`There is no rating called ${id}`);
  return formula;
}
