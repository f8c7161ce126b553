import type { SkaterRating } from "#lib/ratings/skater-ratings.ts";
import { type Definition, type Entry, per60 } from "../definition.ts";

type RatingEntry<Id extends string> = Entry<Id> & Pick<Definition<Id, "ratings">, "value">;

function defineRatings<const Id extends string>(entries: RatingEntry<Id>[]): Definition<Id, "ratings">[] {
  const usual = { dataset: "ratings", kind: "tally", format: "signed1", good: "high" } as const;
  return entries.map((entry) => ({ group: "ratings", subjects: ["skaters"], ...usual, ...entry }));
}

/** RAPM estimates, each followed by its standard error under the same id with `_se`. */
function defineImpacts<const Id extends string>(
  entries: (RatingEntry<Id> & { error(rating: SkaterRating): number | null })[],
) {
  const fitted = { kind: "ratio", isFitted: true } as const;
  return entries.flatMap(({ error, ...entry }) =>
    defineRatings<Id | `${Id}_se`>([
      { ...fitted, format: "signed2", ...entry },
      {
        ...fitted,
        id: `${entry.id}_se`,
        label: `${entry.label} SE`,
        name: `${entry.name}, standard error`,
        definition:
          "How unsure the estimate is: the truth should lie within two of these of it about 95% of the time.",
        formula: "posterior standard deviation under the prior that the ridge penalty implies",
        format: "decimal2",
        good: "neither",
        strength: entry.strength,
        value: error,
      },
    ]),
  );
}

/** What each RAPM estimate was shrunk toward. */
const PRIORS = (
  [
    ["off", "Off", "offence", "offencePrior", "5v5"],
    ["def", "Def", "defence", "defencePrior", "5v5"],
    ["pp", "PP", "power play", "powerPlayPrior", "pp"],
    ["pk", "PK", "penalty kill", "penaltyKillPrior", "pk"],
  ] as const
).flatMap(([id, label, name, field, strength]) =>
  defineRatings([
    {
      id: `rapm_${id}_prior`,
      label: `${label} prior`,
      name: `RAPM ${name}, prior`,
      definition:
        "The expected goals per 60 minutes that a skater's own box score and earlier seasons suggest, before the on-ice results are counted.",
      formula: "weighted box score, pulled toward the last season's RAPM",
      kind: "ratio",
      isFitted: true,
      format: "signed2",
      strength,
      value: (r) => r[field],
    },
  ]),
);

const offence = (r: SkaterRating) => r.netOffence + r.netPowerPlay;
const defence = (r: SkaterRating) => r.netDefence + r.netPace + r.netPenaltyKill;
const RIDGE =
  "ridge regression of xG per 60 on the skaters on the ice, weighted by time and shrunk toward a prior";
const minutes = { format: "integer", good: "neither" } as const;
const company = { kind: "ratio", good: "neither", strength: "5v5", isFitted: true } as const;

export const RATING_METRICS = [
  ...defineImpacts([
    {
      id: "rapm",
      label: "RAPM",
      name: "Regularised adjusted plus-minus",
      definition:
        "The 5v5 expected-goal difference per 60 minutes that a skater adds, with teammates, opponents, score and zone starts held equal.",
      formula: "RAPM offence + RAPM defence",
      strength: "5v5",
      value: (r) => (r.offence === null || r.defence === null ? null : r.offence + r.defence),
      error: (r) =>
        r.offenceError === null || r.defenceError === null
          ? null
          : Math.hypot(r.offenceError, r.defenceError),
    },
    {
      id: "rapm_off",
      label: "RAPM Off",
      name: "RAPM offence",
      definition: "The 5v5 expected goals per 60 minutes that a skater adds to the team's.",
      formula: RIDGE,
      strength: "5v5",
      value: (r) => r.offence,
      error: (r) => r.offenceError,
    },
    {
      id: "rapm_def",
      label: "RAPM Def",
      name: "RAPM defence",
      definition:
        "The 5v5 expected goals per 60 minutes that a skater takes from the opponents', so higher is better.",
      formula: RIDGE,
      strength: "5v5",
      value: (r) => r.defence,
      error: (r) => r.defenceError,
    },
    {
      id: "rapm_pp",
      label: "RAPM PP",
      name: "RAPM power play",
      definition: "The expected goals per 60 minutes that a skater adds to the power play.",
      formula: RIDGE,
      strength: "pp",
      value: (r) => r.powerPlay,
      error: (r) => r.powerPlayError,
    },
    {
      id: "rapm_pk",
      label: "RAPM PK",
      name: "RAPM penalty kill",
      definition:
        "The expected goals per 60 minutes that a skater takes from the opposing power play, so higher is better.",
      formula: RIDGE,
      strength: "pk",
      value: (r) => r.penaltyKill,
      error: (r) => r.penaltyKillError,
    },
  ]),
  ...defineRatings([
    {
      id: "net_rating",
      label: "Net",
      name: "Net Rating",
      definition:
        "Goals above an average skater of the position in the same ice time, from the chances at both ends, with no allowance for teammates or opponents.",
      formula: "Net offence + Net defence",
      value: (r) => offence(r) + defence(r),
    },
    {
      id: "net_rating_se",
      label: "Net SE",
      name: "Net Rating, standard error",
      definition:
        "How far luck alone moves a Net Rating: it should stay within two of these about 95% of the time.",
      formula: "√ (sum over stints of the skater's share of xG, squared)",
      format: "decimal1",
      good: "neither",
      value: (r) => Math.sqrt(r.netVariance) || null,
    },
    {
      id: "net_rating_per60",
      label: "Net/60",
      name: "Net Rating per 60",
      definition: "Net Rating for each 60 minutes of ice time.",
      formula: "60 × Net Rating / TOI",
      kind: "ratio",
      format: "signed2",
      value: (r) => per60(offence(r) + defence(r), r.allSeconds),
    },
    {
      id: "net_off",
      label: "Net Off",
      name: "Net offence",
      definition: "The part of Net Rating that comes from chances created.",
      formula: "5v5 offence + power play",
      value: offence,
    },
    {
      id: "net_def",
      label: "Net Def",
      name: "Net defence",
      definition: "The part of Net Rating that comes from chances prevented.",
      formula: "5v5 defence + pace + penalty kill",
      value: defence,
    },
    {
      id: "net_5v5_off",
      label: "5v5 Off",
      name: "Net Rating, 5v5 offence",
      definition: "A skater's fifth of the 5v5 expected goals created beyond the position's rate.",
      formula: "(xGF − position's rate × TOI) / 5",
      strength: "5v5",
      value: (r) => r.netOffence,
    },
    {
      id: "net_5v5_def",
      label: "5v5 Def",
      name: "Net Rating, 5v5 defence",
      definition: "A skater's fifth of the 5v5 expected goals prevented beyond the position's rate.",
      formula: "(position's rate × TOI − xGA) / 5",
      strength: "5v5",
      value: (r) => r.netDefence,
    },
    {
      id: "net_pace",
      label: "Pace",
      name: "Net Rating, pace allowance",
      definition:
        "The chances against that are forgiven, or charged, because play runs faster for skaters with a larger share of the ice time.",
      formula: "½ × slope of pace on share × (share − position's share) × TOI / 5",
      good: "neither",
      strength: "5v5",
      value: (r) => r.netPace,
    },
    {
      id: "net_pp",
      label: "PP",
      name: "Net Rating, power play",
      definition: "A skater's fifth of the power-play expected goals created beyond the position's rate.",
      formula: "(xGF − position's rate × TOI) / 5",
      strength: "pp",
      value: (r) => r.netPowerPlay,
    },
    {
      id: "net_pk",
      label: "PK",
      name: "Net Rating, penalty kill",
      definition:
        "A skater's quarter of the short-handed expected goals prevented beyond the position's rate.",
      formula: "(position's rate × TOI − xGA) / 4",
      strength: "pk",
      value: (r) => r.netPenaltyKill,
    },
    {
      id: "xgax",
      label: "xGAx",
      name: "Expected goals above expectation",
      definition:
        "How far the expected-goal difference of a skater's shifts beat the forecast for shifts of that strength, start, score and company.",
      formula: "sum over shifts of net xG − forecast",
      value: (r) => r.xgax,
    },
    {
      id: "xgax_per60",
      label: "xGAx/60",
      name: "xGAx per 60",
      definition: "A skater's xGAx for each 60 minutes of ice time.",
      formula: "60 × xGAx / TOI",
      kind: "ratio",
      format: "signed2",
      value: (r) => per60(r.xgax, r.allSeconds),
    },
    {
      id: "wpax",
      label: "WPAx",
      name: "Win probability above expectation",
      definition:
        "The same as xGAx but in wins: each chance counts for as much as a goal would have moved the win probability at that moment.",
      formula: "sum over shifts of (xG − forecast) × a goal's swing, for less against",
      format: "signed2",
      value: (r) => r.wpax,
    },
    {
      id: "wpax_per60",
      label: "WPAx/60",
      name: "WPAx per 60",
      definition: "WPAx for each 60 minutes of ice time.",
      formula: "60 × WPAx / TOI",
      format: "signed3",
      kind: "ratio",
      value: (r) => per60(r.wpax, r.allSeconds),
    },
    {
      id: "shift_net_xg",
      label: "Net xG",
      name: "Net expected goals on shift",
      definition: "Expected goals for less against during a skater's shifts, at all strengths.",
      formula: "xGF − xGA",
      value: (r) => r.netXg,
    },
    {
      id: "shift_forecast",
      label: "Forecast",
      name: "Forecast net expected goals",
      definition:
        "The net expected goals that shifts like a skater's brought in earlier games: higher means easier work.",
      formula: "Net xG − xGAx",
      good: "neither",
      value: (r) => r.netXg - r.xgax,
    },
    {
      id: "toi_5v5",
      label: "5v5 TOI",
      name: "Minutes at 5v5",
      definition: "Minutes on the ice at 5v5, in games with shifts.",
      formula: "sum of 5v5 stints",
      ...minutes,
      strength: "5v5",
      value: (r) => r.seconds / 60,
    },
    {
      id: "toi_pp",
      label: "PP TOI",
      name: "Power-play minutes",
      definition: "Minutes on the power play, in games with shifts.",
      formula: "sum of power-play stints",
      ...minutes,
      strength: "pp",
      value: (r) => r.powerPlaySeconds / 60,
    },
    {
      id: "toi_pk",
      label: "PK TOI",
      name: "Penalty-kill minutes",
      definition: "Minutes killing penalties, in games with shifts.",
      formula: "sum of short-handed stints",
      ...minutes,
      strength: "pk",
      value: (r) => r.penaltyKillSeconds / 60,
    },
    {
      id: "qot",
      label: "QoT",
      name: "Quality of teammates",
      definition:
        "The average RAPM of the teammates on the ice with a skater at 5v5, so higher means more help.",
      formula: "teammates' RAPM, weighted by time together",
      ...company,
      format: "signed3",
      value: (r) => r.teammateImpact,
    },
    {
      id: "qoc",
      label: "QoC",
      name: "Quality of competition",
      definition:
        "The average RAPM of the opponents that a skater faced at 5v5, so higher means harder minutes.",
      formula: "opponents' RAPM, weighted by time against",
      ...company,
      format: "signed3",
      value: (r) => r.opponentImpact,
    },
    {
      id: "qot_toi",
      label: "QoT TOI",
      name: "Quality of teammates, by ice time",
      definition:
        "The average 5v5 minutes a game of a skater's 5v5 teammates, which shows how far coaches trust them.",
      formula: "teammates' 5v5 TOI/GP, weighted by time together",
      ...company,
      format: "clock",
      value: (r) => r.teammateMinutes,
    },
    {
      id: "qoc_toi",
      label: "QoC TOI",
      name: "Quality of competition, by ice time",
      definition:
        "The average 5v5 minutes a game of a skater's 5v5 opponents, which is highest against top lines.",
      formula: "opponents' 5v5 TOI/GP, weighted by time against",
      ...company,
      format: "clock",
      value: (r) => r.opponentMinutes,
    },
  ]),
  ...PRIORS,
];
