import { COLORS, seriesColor } from "#components/charts/colors.ts";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { Z_95 } from "#lib/stats/normal.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Course, Judgement } from "#lib/validation/calibration/judge.ts";
import { courseVerdict } from "#lib/validation/calibration/verdict.ts";

const tenths = (value: number) => roundTo(value, 1);

export function CourseFigure({ course, total, scope }: { course: Course; total: Judgement; scope: string }) {
  const { title, text } = courseVerdict(course, total);
  const { days } = course;
  const luck = days.map(({ date, variance }) => {
    const reach = tenths(Z_95 * Math.sqrt(variance));
    return { x: date, y: 0, low: -reach, high: reach };
  });
  return (
    <LineFigure
      id="course"
      title={title}
      subtitle={`Running total of goals minus xG. ${scope}`}
      note={`${text} The grey band is how far luck alone usually takes it.`}
      csv={days.map(({ date, shots, goals, xg }) => ({ date, shots, goals, xg: tenths(xg) }))}
      label={`Goals minus xG through the season. ${scope}`}
      height={380}
      x={{ format: "date" }}
      y={{ label: "Goals above xG", format: "signed1" }}
      series={[
        { label: "Forecast", color: COLORS.muted, dashed: true, points: luck },
        {
          label: "Actual",
          color: seriesColor(0),
          points: days.map(({ date, goals, xg }) => ({ x: date, y: tenths(goals - xg) })),
        },
      ]}
    />
  );
}
