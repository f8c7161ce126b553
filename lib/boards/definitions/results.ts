import { SUBJECTS } from "#lib/totals/subject.ts";
import { define, SHARE, share, type Wording } from "../definition.ts";

export function resultMetrics({ valued }: Wording) {
  return [
    ...define(
      "expected",
      ["skaters", "teams"],
      [
        {
          id: "xgf",
          label: "xGF",
          name: "Expected goals for",
          definition: `The goals that the team's ${valued} would be expected to give, empty nets included; for a player, while on the ice.`,
          formula: "sum of xG for",
          format: "decimal2",
        },
        {
          id: "xga",
          label: "xGA",
          name: "Expected goals against",
          definition: `The goals that the opponents' ${valued} would be expected to give, empty nets included; for a player, while on the ice.`,
          formula: "sum of xG against",
          format: "decimal2",
          good: "low",
          subjects: SUBJECTS,
        },
        {
          id: "xgf_pct",
          label: "xGF%",
          name: "Expected goals share",
          definition:
            "The team's share of all expected goals, where above 50% means the better chances; for a player, while on the ice.",
          formula: "xGF / (xGF + xGA)",
          ...SHARE,
          value: (s) => share(s.xgf, s.xga),
        },
        {
          id: "xg_diff",
          label: "xG±",
          name: "Expected goal difference",
          definition: "Expected goals for less expected goals against; for a player, while on the ice.",
          formula: "xGF − xGA",
          format: "signed2",
          value: (s) => s.xgf - s.xga,
        },
      ],
    ),
    ...define(
      "results",
      ["skaters", "teams"],
      [
        {
          id: "gf",
          label: "GF",
          name: "Goals for",
          definition: "Goals that the team scored outside the shootout; for a player, while on the ice.",
          formula: "count of goals for",
        },
        {
          id: "ga",
          label: "GA",
          name: "Goals against",
          definition: "Goals that the team allowed outside the shootout; for a player, while on the ice.",
          formula: "count of goals against",
          good: "low",
          subjects: SUBJECTS,
        },
        {
          id: "gf_pct",
          label: "GF%",
          name: "Goal share",
          definition: "The team's share of all goals; for a player, while on the ice.",
          formula: "GF / (GF + GA)",
          ...SHARE,
          sample: { of: "on-ice goals", count: (s) => s.gf + s.ga },
          value: (s) => share(s.gf, s.ga),
        },
        {
          id: "goal_diff",
          label: "G±",
          name: "Goal difference",
          definition: "Goals for less goals against; for a player, while on the ice.",
          formula: "GF − GA",
          format: "signed0",
          value: (s) => s.gf - s.ga,
        },
        {
          id: "goal_diff_above_expected",
          label: "G± − xG±",
          name: "Goal difference above expected",
          definition:
            "How far results ran ahead of the chances, by finishing, goaltending or luck; for a player, while on the ice.",
          formula: "(GF − GA) − (xGF − xGA)",
          format: "signed2",
          good: "neither",
          value: (s) => s.gf - s.ga - (s.xgf - s.xga),
        },
        {
          id: "team_sh_pct",
          label: "Team Sh%",
          name: "Team shooting percentage",
          definition: "The share of the team's shots on goal that went in; for a player, while on the ice.",
          formula: "GF / SF",
          ...SHARE,
          sample: { of: "shots for", count: (s) => s.sf },
          value: (s) => s.gf / s.sf,
        },
        {
          id: "sv_pct",
          label: "Sv%",
          name: "Save percentage",
          definition:
            "The share of the opponents' shots on goal that stayed out; for a player, while on the ice.",
          formula: "1 − GA / SA",
          kind: "ratio",
          format: "save",
          subjects: SUBJECTS,
          sample: { of: "shots against", count: (s) => s.sa },
          value: (s) => 1 - s.ga / s.sa,
        },
        {
          id: "pdo",
          label: "PDO",
          name: "PDO",
          definition:
            "Team shooting plus save percentage, which tends back toward 1.000 and so hints at luck.",
          formula: "GF / SF + 1 − GA / SA",
          kind: "ratio",
          format: "decimal3",
          good: "neither",
          value: (s) => s.gf / s.sf + 1 - s.ga / s.sa,
        },
      ],
    ),
  ];
}
