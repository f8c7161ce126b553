import { SUBJECTS } from "#lib/totals/subject.ts";
import { define, SHARE, share } from "../definition.ts";

export function recordMetrics() {
  return [
    ...define("usage", SUBJECTS, [
      {
        id: "gp",
        label: "GP",
        name: "Games played",
        definition: "Games played; for a skater at a special strength, games with time at that strength.",
        formula: "count of games",
        kind: "tally",
        good: "neither",
        value: (s) => s.games,
      },
      {
        id: "toi",
        label: "TOI",
        name: "Time on ice",
        definition: "Minutes played at the chosen strength.",
        formula: "seconds / 60",
        kind: "tally",
        good: "neither",
        value: (s) => s.seconds / 60,
      },
      {
        id: "toi_per_game",
        label: "TOI/GP",
        name: "Time on ice per game",
        definition: "Average minutes played in a game.",
        formula: "TOI / GP",
        kind: "ratio",
        format: "clock",
        good: "neither",
        value: (s) => s.seconds / 60 / s.games,
      },
    ]),
    ...define(
      "usage",
      ["skaters"],
      [
        {
          id: "toi_pct",
          label: "TOI%",
          name: "Share of team ice time",
          definition: "The share of the team's time at this strength that the skater was on for.",
          formula: "TOI / (TOI + time off the ice)",
          ...SHARE,
          good: "neither",
          value: (s) => share(s.seconds, s.off_seconds),
        },
      ],
    ),
    ...define(
      "usage",
      ["goalies"],
      [
        {
          id: "starts",
          label: "GS",
          name: "Games started",
          definition: "Games that the goalie began in net.",
          formula: "count of starts",
          kind: "tally",
          good: "neither",
        },
      ],
    ),
    ...define(
      "record",
      ["goalies", "teams"],
      [
        {
          id: "wins",
          label: "W",
          name: "Wins",
          definition: "Games won; a goalie gets the decision for being in net when the game was decided.",
          formula: "count of wins",
          kind: "tally",
        },
        {
          id: "losses",
          label: "L",
          name: "Losses",
          definition: "Games lost that earned no standings point, which is every playoff loss.",
          formula: "count of losses",
          kind: "tally",
          good: "low",
        },
        {
          id: "ot_losses",
          label: "OTL",
          name: "Overtime losses",
          definition: "Regular-season games lost in overtime or a shootout, for a standings point.",
          formula: "count of such losses",
          kind: "tally",
          good: "neither",
        },
        {
          id: "shutouts",
          label: "SO",
          name: "Shutouts",
          definition: "Games with no goal allowed before the shootout; a goalie must have played alone.",
          formula: "count of shutouts",
          kind: "tally",
        },
      ],
    ),
    ...define(
      "record",
      ["teams"],
      [
        {
          id: "regulation_wins",
          label: "RW",
          name: "Regulation wins",
          definition: "Games won without overtime.",
          formula: "count of such wins",
          kind: "tally",
        },
        {
          id: "standings_points",
          label: "PTS",
          name: "Standings points",
          definition: "Points earned in the regular season under the league's own rules.",
          formula: "sum of each result's points",
          kind: "tally",
        },
        {
          id: "points_pct",
          label: "PTS%",
          name: "Points percentage",
          definition: "The share of the available standings points that the team took.",
          formula: "PTS / points available",
          kind: "ratio",
          format: "save",
          value: (s) => s.standings_points / s.points_available,
        },
      ],
    ),
  ];
}
