import { Note } from "#components/layout/note.tsx";
import { formatDate } from "#lib/format/format.ts";

/** Owns up to the one exception to "no look-ahead", when figures that start on `firstDate` reach into it. */
export function BootstrapNote({ firstDate, end }: { firstDate: string | null; end: string | null }) {
  if (!firstDate || !end || firstDate > end) return null;
  return (
    <Note>
      Games up to {formatDate(end)} are the first loaded, so the model had already seen their results. Their
      expected goals may look more accurate than they are.
    </Note>
  );
}
