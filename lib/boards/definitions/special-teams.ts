import { define, SHARE } from "../definition.ts";

/** These follow the league's own count, in which an empty net changes nothing, so they have no per-60 form. */
export function specialTeamsMetrics() {
  return [
    ...define(
      "special",
      ["teams"],
      [
        {
          id: "pp_pct",
          label: "PP%",
          name: "Power-play percentage",
          definition: "The share of the team's power plays on which it scored.",
          formula: "PPG / PPO",
          ...SHARE,
          value: (s) => s.pp_goals / s.pp_chances,
        },
        {
          id: "pk_pct",
          label: "PK%",
          name: "Penalty-kill percentage",
          definition: "The share of the opponents' power plays that the team got through without a goal.",
          formula: "1 − PPGA / TSH",
          ...SHARE,
          value: (s) => 1 - s.pp_goals_against / s.times_short,
        },
        {
          id: "pp_chances",
          label: "PPO",
          name: "Power-play chances",
          definition:
            "Power plays that the team had; a double minor or a five-on-three is two, and a major is one more for each goal.",
          formula: "count of penalties that left the opponent short",
          kind: "tally",
        },
        {
          id: "times_short",
          label: "TSH",
          name: "Times short-handed",
          definition: "Power plays that the team gave its opponents.",
          formula: "the opponents' PPO",
          kind: "tally",
          good: "low",
        },
        {
          id: "pp_goals_against",
          label: "PPGA",
          name: "Power-play goals against",
          definition: "Goals allowed while short-handed, whether or not a goalie was pulled.",
          formula: "the opponents' PPG",
          kind: "tally",
          good: "low",
        },
        {
          id: "sh_goals_against",
          label: "SHGA",
          name: "Short-handed goals against",
          definition: "Goals allowed while on the power play, whether or not a goalie was pulled.",
          formula: "the opponents' SHG",
          kind: "tally",
          good: "low",
        },
      ],
    ),
    ...define(
      "special",
      ["skaters", "teams"],
      [
        {
          id: "pp_goals",
          label: "PPG",
          name: "Power-play goals",
          definition: "Goals scored on the power play, whether or not a goalie was pulled.",
          formula: "count of such goals",
          kind: "tally",
        },
        {
          id: "sh_goals",
          label: "SHG",
          name: "Short-handed goals",
          definition: "Goals scored while short-handed, whether or not a goalie was pulled.",
          formula: "count of such goals",
          kind: "tally",
        },
      ],
    ),
    ...define(
      "special",
      ["skaters"],
      [
        {
          id: "pp_points",
          label: "PPP",
          name: "Power-play points",
          definition: "Goals and assists on the power play, whether or not a goalie was pulled.",
          formula: "PPG + power-play assists",
          kind: "tally",
          value: (s) => s.pp_goals + s.pp_assists,
        },
      ],
    ),
  ];
}
