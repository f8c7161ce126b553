import { notFound } from "next/navigation";
import { sharedLeaguePage } from "#app/_shared/league-page.tsx";
import { sideColorStyle } from "#components/games/side-colors.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { formatDate } from "#lib/format/format.ts";
import { scoreline } from "#lib/totals/deserved.ts";
import { loadGame, type Preview, type Report } from "./load.ts";
import { gamePreview } from "./preview.tsx";
import { forecastWords, matchName } from "./preview-words.ts";
import { gameReport } from "./report.tsx";

function describePreview(preview: Preview) {
  return {
    title: `${matchName(preview.game)}, ${formatDate(preview.game.date)}`,
    description: forecastWords(preview),
    image: `/games/${preview.game.id}/share.png`,
  };
}

function describeReport({ summary, verdict, variant }: Report) {
  return {
    title: `${scoreline(summary)}, ${formatDate(summary.date)}`,
    description: [...(summary.series ?? []), verdict.headline, verdict.detail].join(". "),
    image: `/games/${summary.id}/share.png?${filterParams({ variant })}`,
  };
}

const page = sharedLeaguePage<{ id: string }>(async (context, share) => {
  const { view, league, params, read } = context;
  const { report, preview } = await loadGame(view, params.id, read);
  const { home, away } = report?.teams ?? preview?.game ?? notFound();
  const shared = report ? describeReport(report) : preview && describePreview(preview);
  if (shared) share(shared);
  return (
    <div style={sideColorStyle(league.id, { home: home.abbrev, away: away.abbrev })}>
      {report ? await gameReport(context, report) : preview && (await gamePreview(context, preview))}
    </div>
  );
});

export const generateMetadata = page.generateMetadata;
export default page.Page;
