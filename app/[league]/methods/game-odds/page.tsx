import { openStudy } from "#app/_shared/open-study.tsx";
import { RecordFigure } from "#components/forecasts/record-figures.tsx";
import { fittedOnWords } from "#components/forecasts/words.ts";
import { DataTable } from "#components/table/data-table.tsx";
import type { Term } from "#lib/forecasts/game-forecast.ts";
import { RUNS } from "#lib/forecasts/season/draws.ts";
import { formatNumber } from "#lib/format/format.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { ELO, POINTS_PRIOR_GAMES } from "#lib/validation/forecasts/baselines.ts";
import { forecastStudy } from "#lib/validation/forecasts/study.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("game-odds");

/** An advantage in each term, of a size that real games often have. */
const ADVANTAGES: Record<Term, [words: string, size: number]> = {
  homeIce: ["Playing at home", 1],
  backToBack: ["Facing a team that played yesterday", 1],
  xg: ["Better chances, by half an expected goal a game", 0.5],
  shooters: ["Better shooters, by a tenth of a goal a game", 0.1],
  attempts: ["Ten more shot attempts a game", 10],
  goals: ["Half a goal more a game, on the same chances", 0.5],
  usualSaves: ["Goalies who allow 5% fewer goals on the same chances", 0.05],
  starterSaves: ["A starter who is 5% better than the team's usual", 0.05],
  starterShare: ["A goalie with 70% of the starts, in place of one with 30%", 0.4],
  lineup: ["A 22-minute skater, in place of a 12-minute one", 10],
};

/** The games over which a settled filter's memory of one halves. */
const halfLife = ({ walkVariance }: { walkVariance: number }) =>
  formatNumber(Math.LN2 / Math.sqrt(walkVariance));

export default writeUpPage("game-odds", text, async ({ view, league }) => {
  const settings = forecastSettingsOf(view.snapshot.release);
  const { learning, edge, scores } = settings;
  const study = await openStudy(view, forecastStudy, ["rows"]);
  return {
    constants: {
      playHalfLife: halfLife(learning.play),
      shootersHalfLife: halfLife(learning.shooters),
      summerCarry: formatNumber(learning.summerCarry, "percent0"),
      extraTimeEdge: formatNumber(scores.extraTimeEdge, "percent0"),
      runs: formatNumber(RUNS),
      eloK: ELO.k,
      eloCarry: formatNumber(ELO.summerCarry, "percent0"),
      pointsPrior: POINTS_PRIOR_GAMES,
    },
    fittedOn: fittedOnWords(settings, league),
    advantages: (
      <DataTable
        id="advantages"
        label="What each advantage is worth between otherwise equal teams"
        columns={[
          { id: "words", label: "Advantage", wrap: true },
          { id: "chance", label: "Wins", format: "percent1" },
          { id: "edge", label: "Log-odds", format: "signed2" },
        ]}
        rows={(Object.keys(ADVANTAGES) as Term[]).map((term) => {
          const [words, size] = ADVANTAGES[term];
          return { words, chance: sigmoid(size * edge[term]), edge: size * edge[term] };
        })}
      />
    ),
    record: study.show(({ rows }) => <RecordFigure rows={rows} />),
  };
});
