import { SegmentsTable } from "#components/methods/season-tables.tsx";
import { constants } from "#components/methods/words.ts";
import { queryDrift } from "#lib/db/scoring/drift.ts";
import { listSegments } from "#lib/db/snapshots/segments.ts";
import { formatNumber } from "#lib/format/format.ts";
import { describeDrift } from "#lib/validation/drift.ts";
import { openOverallDesk } from "../shared-figures.tsx";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("refits");

export default writeUpPage("refits", text, async ({ view }) => {
  const { name, model, schedule, drift } = view.snapshot.release;
  const { bootstrapGames, segmentGames, windowGames, historyGames } = schedule;
  const { desk } = await openOverallDesk(view);
  return {
    ...constants({ bootstrapGames, segmentGames, windowGames, historyGames, afterGames: drift.afterGames }),
    release: name,
    historyWeight: formatNumber(model.historySeasonWeight, "percent0"),
    windowWeight: formatNumber(model.logistic.seasonWeight, "percent0"),
    tolerance: formatNumber(drift.tolerance, "percent0"),
    drift: describeDrift(await queryDrift(view)),
    segments: <SegmentsTable segments={await listSegments(view)} slices={desk?.slices ?? []} />,
  };
});
