import { LineFigure } from "#components/figure/chart-figures.tsx";
import { chanceAgainstAverage, type DatedStrength, rankingsOf } from "#lib/forecasts/rankings.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { STRENGTH_AXIS } from "./power-rankings.tsx";

interface Props {
  name: string;
  /** The team's, on the eve of the season and after each game. */
  own: readonly DatedStrength[];
  /** Every team's, on the last of those days. */
  league: readonly DatedStrength[];
}

/** One team's strength through a season. */
export function StrengthFigure({ name, own, league }: Props) {
  const points = own.map((day) => {
    const { chance, ...range } = chanceAgainstAverage(day);
    return { x: day.date, y: chance, ...range };
  });
  const last = points[points.length - 1];
  const teams = rankingsOf(league);
  const rank = teams.find(({ teamId }) => teamId === own[0].teamId)?.rank;
  const [from, to] = [points[0], last].map(({ y }) => formatNumber(y, "percent0"));
  return (
    <LineFigure
      id="strength"
      title={`${name} would beat an average team ${to} of the time, ${from === to ? "as" : `${last.y > points[0].y ? "up" : "down"} from ${from}`} before the season`}
      subtitle={`No. ${rank} of ${teams.length} in the power rankings on ${formatDate(last.x)}. Every game counts, playoffs included.`}
      note="The band shows the likely range (80%). Each point uses only the games played by then."
      label="Team strength through the season"
      x={{ format: "date" }}
      y={STRENGTH_AXIS}
      references={[{ y: 0.5, label: "Average" }]}
      series={[{ label: name, points, dots: points.length < 10 }]}
    />
  );
}
