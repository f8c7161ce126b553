import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { formatCount, formatNumber, listWords, lowerFirst } from "#lib/format/format.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { type ForecastTest, READ_NAMES } from "#lib/validation/talent-forecast.ts";
import { bootstrapWords } from "#lib/validation/words.ts";

const STANDINGS = {
  [-1]: { series: "Better than ours", color: COLORS.low },
  0: { series: "Level", color: COLORS.muted },
  1: { series: "Worse than ours", color: COLORS.high },
};

function ReadFigure({ role, players, results }: ForecastTest) {
  const [ours, ...others] = results;
  const named = (sign: number) =>
    others
      .filter(({ overTalent }) => clearSign(overTalent) === sign)
      .map(({ read }) => READ_NAMES[role][read] ?? read);
  const lower = (names: string[]) => listWords(names.map(lowerFirst));
  const clauses = [
    named(-1).length > 0 && `loses to ${lower(named(-1))}`,
    named(1).length > 0 &&
      `beats ${named(1).length === others.length ? "every usual measure" : lower(named(1))}`,
    named(0).length > 0 && `is level with ${lower(named(0))}`,
  ].filter(Boolean);
  const goals = role === "shooter" ? "goals" : "goals allowed";
  return (
    <IntervalFigure
      id={`${role}-forecasts`}
      title={`For ${role}s, our estimate ${clauses.join("; it ")}`}
      subtitle={`How much further each one misses next season's ${goals}, over ${formatCount(players, `${role}-season`)}. Our talent estimate typically misses by ${formatNumber(ours.rmse, "decimal1")}.`}
      note={bootstrapWords(players)}
      label={`Error of each usual measure for ${role}s, against the talent estimate`}
      x={{ label: "Extra miss, in goals (root mean square)", format: "signed2", zero: true }}
      references={[{ x: 0 }]}
      rows={others.map(({ read, overTalent }) => ({
        label: READ_NAMES[role][read] ?? read,
        ...overTalent,
        ...STANDINGS[clearSign(overTalent)],
      }))}
    />
  );
}

export function ConventionalReads({ forecasts }: { forecasts: readonly ForecastTest[] }) {
  return (
    <Columns>
      {forecasts.map((test) => (
        <ReadFigure key={test.role} {...test} />
      ))}
    </Columns>
  );
}
