import { range } from "d3-array";
import { sequentialColor } from "#components/charts/colors.ts";
import { Link } from "#components/layout/link.tsx";
import { formatCount, formatDate } from "#lib/format/format.ts";

interface Props {
  /** Its month is drawn. */
  date: string;
  /** Every day with games in that season, and the nearest one in each season either side. */
  days: readonly { date: string; games: number }[];
  hrefOf: (date: string) => string;
}

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

/** A month, in which only days with games are links. */
export function Calendar({ date, days, hrefOf }: Props) {
  const month = date.slice(0, 7);
  const first = new Date(`${month}-01`);
  const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
  const games = new Map(days.map((day) => [day.date, day.games]));
  const most = Math.max(...games.values());
  const turn = (day: Props["days"][number] | undefined, label: string, arrow: string) =>
    day ? (
      <Link href={hrefOf(day.date)} aria-label={label} className="button w-9 justify-center">
        {arrow}
      </Link>
    ) : (
      <span className="w-9" />
    );
  return (
    <nav aria-label="Calendar" className="max-w-sm text-center text-sm">
      <div className="mb-2 flex items-center justify-between">
        {turn(
          days.findLast((day) => day.date < month),
          "Earlier month",
          "‹",
        )}
        <p className="font-semibold">{formatDate(date, "month")}</p>
        {turn(
          days.find((day) => day.date.slice(0, 7) > month),
          "Later month",
          "›",
        )}
      </div>
      <div className="grid grid-cols-7 gap-1 tabular-nums">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} aria-hidden className="text-xs text-muted">
            {weekday}
          </span>
        ))}
        {range(1, length + 1).map((number) => {
          const day = `${month}-${String(number).padStart(2, "0")}`;
          const count = games.get(day);
          const style = number === 1 ? { gridColumnStart: first.getUTCDay() + 1 } : undefined;
          return count ? (
            <Link
              key={day}
              href={hrefOf(day)}
              aria-label={`${formatDate(day)}: ${formatCount(count, "game")}`}
              aria-current={day === date ? "date" : undefined}
              className={`rounded py-2 font-medium hover:ring-1 ${day === date ? "bg-ink text-paper" : ""}`}
              style={
                day === date ? style : { ...style, background: sequentialColor(0.1 + (0.3 * count) / most) }
              }
            >
              {number}
            </Link>
          ) : (
            <span key={day} className="py-2 text-muted" style={style}>
              {number}
            </span>
          );
        })}
      </div>
      <p className="mt-2 text-left text-xs text-muted">A stronger shade means more games.</p>
    </nav>
  );
}
