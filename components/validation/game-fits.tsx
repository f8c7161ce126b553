import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { PREDICTOR_NAMES } from "#lib/validation/prediction/panel.ts";
import type { GameFit } from "#lib/validation/prediction/study.ts";
import { intervalWords, periodLabel } from "#lib/validation/words.ts";
import { PREDICTOR_STYLES } from "./predictor-style.ts";

export function GameFits({ fits }: { fits: readonly GameFit[] }) {
  const pooled = fits.filter(({ season }) => season === null);
  const unadjusted = fits.filter(({ predictor }) => predictor === "unadjusted");
  const [{ slope, games }] = pooled;
  return (
    <Columns>
      <IntervalFigure
        id="game-fits"
        title={`One more xG in a game came with ${formatNumber(slope.value, "decimal2")} more goals`}
        subtitle={`Extra goals that came with one more expected goal, by each measure; 5v5, ${formatCount(games, "team-game")}`}
        note="Lines show the likely range (95%). Corsi is converted to goals at the league's rate."
        label="Slope of goals on each measure, game by game"
        x={{ label: "Goals per expected goal", format: "decimal2", zero: true }}
        references={[{ x: 1, label: "One for one" }]}
        rows={pooled.map((fit) => ({
          label: PREDICTOR_NAMES[fit.predictor],
          color: PREDICTOR_STYLES[fit.predictor].color,
          ...fit.slope,
        }))}
      />
      <DataTable
        id="games"
        label="Goals against unadjusted xG, game by game, at 5v5"
        columns={[
          { id: "season", label: "Unadjusted xG" },
          { id: "slope", label: "Slope", format: "decimal2", detail: "interval" },
          { id: "r", label: "Correlation", format: "decimal2" },
          { id: "games", label: "Team-games", format: "integer" },
        ]}
        rows={unadjusted.map((fit) => ({
          season: periodLabel(fit.season),
          slope: fit.slope.value,
          interval: intervalWords(fit.slope, "decimal2"),
          r: fit.r,
          games: fit.games,
          highlight: fit.season === null,
        }))}
      />
    </Columns>
  );
}
