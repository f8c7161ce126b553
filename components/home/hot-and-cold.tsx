import { describeScope, subjectHref } from "#components/board/board-words.ts";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import type { Board } from "#lib/boards/board.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

const AT_EACH_END = 6;

/** `board` holds every team, sorted by how far its goal difference is above the expected one. */
export function HotAndCold({ league, board }: { league: LeagueId; board: Board }) {
  const { rows, filters } = board;
  const ends = rows.filter((_, i) => i < AT_EACH_END || i >= rows.length - AT_EACH_END);
  if (ends.length < 2) return null;
  return (
    <IntervalFigure
      id="hot-and-cold"
      title={`${ends[0].name} ran hottest, ${ends[ends.length - 1].name} coldest`}
      subtitle={`Goal difference beyond what the chances deserved. ${describeScope(board)}`}
      note={`${ends.length < rows.length ? "The top and bottom six. " : ""}The gap is goaltending, luck, and finishing beyond the shooters' known skill.`}
      label="Teams whose goal difference is furthest above and below their expected goal difference"
      mark="bar"
      x={{ label: "Goals above or below expected", format: "signed0" }}
      references={[{ x: 0 }]}
      rows={ends.map((row) => {
        const value = row.values[filters.sort] ?? 0;
        return {
          label: row.name,
          value,
          color: value < 0 ? COLORS.low : COLORS.high,
          href: subjectHref(league, board, row),
        };
      })}
    />
  );
}
