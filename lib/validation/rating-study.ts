import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seededRandom } from "#lib/stats/random.ts";
import {
  FEWEST_MINUTES,
  FEWEST_SKATERS,
  OUTCOMES,
  type RatingStudy,
  type RatingTest,
  studyRatings,
  YARDSTICK,
} from "./rating-tests.ts";
import { type Finding, Needs, type Study } from "./study.ts";
import { estimateFields } from "./words.ts";

/** Whether the longest RAPM, named beforehand as the rating to trust, beats the yardstick in one test. */
export function findingOf({ outcome, group, results }: RatingTest): Finding | null {
  const [rapm, yardstick] = ["rapm3", YARDSTICK].map((id) =>
    results.find(({ predictor }) => predictor === id),
  );
  if (!rapm || !yardstick) return null;
  const [own, other] = [rapm, yardstick].map((result) => formatNumber(result.correlation.value, "decimal2"));
  const who = group === "moved" ? "skaters who changed teams" : "all skaters";
  const text = `Among ${who}, three-season RAPM correlates ${own} with the next season's ${OUTCOMES[outcome].noun}, against ${other} for plain xG share.`;
  if (rapm.edge.low > 0) return { tone: "good", label: "RAPM beats xG share", text };
  if (rapm.edge.high < 0) return { tone: "bad", label: "RAPM loses to xG share", text };
  return { tone: "neutral", label: "Too close to call", text };
}

/** The first test's finding, and every other test that RAPM loses. */
function overallFinding([first, ...others]: readonly RatingTest[]): Finding {
  const finding = findingOf(first);
  if (!finding) return { tone: "neutral", label: "Too few skaters", text: "No test has enough skaters yet." };
  const losses = others.map(findingOf).flatMap((other) => (other?.tone === "bad" ? other.text : []));
  const lost =
    losses.length > 0 ? [`It clearly loses ${formatCount(losses.length, "other test")}.`, ...losses] : [];
  return { ...finding, text: [finding.text, ...lost].join(" ") };
}

export const ratingStudy: Study<RatingStudy> = {
  id: "ratings",
  title: "Ratings against the next season",
  version: 3,
  reads: ["ratings"],
  async run({ games, ratings }) {
    const bootstrapSeasons = new Set(games.filter((game) => game.bootstrap).map((game) => game.season));
    const report = studyRatings(await ratings(), bootstrapSeasons, seededRandom(1));
    if (report.tests.some(({ results }) => results.length > 0)) return report;
    return new Needs(
      `two consecutive seasons with shifts, after the one that the model was first fitted on, and ${FEWEST_SKATERS} skaters with ${FEWEST_MINUTES} minutes at 5v5 in both`,
    );
  },
  tables: ({ tests }) => ({
    correlations: tests.flatMap(({ outcome, group, skaters, results }) =>
      results.map(({ predictor, correlation, edge }) => ({
        outcome,
        group,
        skaters,
        predictor,
        ...estimateFields("correlation", correlation),
        ...estimateFields("edge", edge),
      })),
    ),
  }),
  finding: ({ tests }) => overallFinding(tests),
};
