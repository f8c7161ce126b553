import { Note } from "#components/layout/note.tsx";
import { Section } from "#components/layout/section.tsx";
import { SPLIT_GAMES } from "#lib/boards/rating-scope.ts";

/** Stands in for a player's ratings under a split that they cannot follow. */
export function RatingsAside() {
  return (
    <Section id="ratings" title="Ratings">
      <Note title="Not shown for this split.">{SPLIT_GAMES}</Note>
    </Section>
  );
}
