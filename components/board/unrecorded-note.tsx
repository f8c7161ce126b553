import { group } from "d3-array";
import { Note } from "#components/layout/note.tsx";
import type { Metric } from "#lib/boards/metric.ts";
import type { Blank } from "#lib/boards/rating-scope.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import { formatDate, listWords } from "#lib/format/format.ts";
import { type League, NEVER } from "#lib/hockey/league.ts";
import { inSentence, listLabels } from "./board-words.ts";

interface Props {
  league: League;
  columns: readonly Metric[];
  /** Of the table's games, where it is known. */
  firstDate?: string | null;
}

/** Says why a table's columns are blank, or leave games out. */
export function UnrecordedNote({ league, columns, firstDate }: Props) {
  const lacking = columns.filter(({ recordedFrom = "" }) => recordedFrom > (firstDate ?? ""));
  if (lacking.length === 0) return null;
  return (
    <Note>
      {Array.from(
        group(lacking, ({ recordedFrom = NEVER }) => recordedFrom),
        ([day, metrics]) => {
          const names = listWords(metrics.map(({ name }) => inSentence(name)));
          return day === NEVER
            ? `Not recorded in the ${league.name}: ${names}. `
            : `Recorded only since ${formatDate(day)}: ${names}. `;
        },
      )}
    </Note>
  );
}

/** Says why columns cannot be given for a table's filters. */
export function BlankNote({ columns, blanks }: { columns: readonly Metric[]; blanks: readonly Blank[] }) {
  return blanks.map(({ columns: ids, reason }) => {
    const blank = columns.filter(({ id }) => ids.includes(id));
    return (
      blank.length > 0 && (
        <Note key={reason} title={`Why ${listLabels(blank)} ${blank.length > 1 ? "are" : "is"} blank.`}>
          {reason}
        </Note>
      )
    );
  });
}

/** Says that a table's ratings are older than its totals, which run to `to`. */
export function RatingsDateNote({ rows, to }: { rows: readonly MetricRow[]; to: string | undefined }) {
  const date = rows.find(({ ratingsDate }) => ratingsDate)?.ratingsDate;
  if (!date || date === to) return null;
  return <Note>The ratings are those of {formatDate(date)}, the latest kept by that day.</Note>;
}
