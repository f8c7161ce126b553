import { notFound } from "next/navigation";
import { leagueMetadata, leaguePage } from "#app/_shared/league-page.tsx";
import { shareMetadata } from "#app/_shared/share-metadata.ts";
import { sideColorStyle } from "#components/games/side-colors.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { formatDate } from "#lib/format/format.ts";
import { scoreline } from "#lib/totals/deserved.ts";
import { loadGame } from "./load.ts";
import { gamePreview } from "./preview.tsx";
import { forecastWords, matchName } from "./preview-words.ts";
import { gameReport } from "./report.tsx";

export const generateMetadata = leagueMetadata<{ id: string }>(async ({ view, league, params, read }) => {
  const { report, preview } = await loadGame(view, params.id, read);
  if (preview) {
    return shareMetadata(league, {
      title: `${matchName(preview.game)}, ${formatDate(preview.game.date)}`,
      description: forecastWords(preview),
      image: `/games/${preview.game.id}/share.png`,
    });
  }
  if (!report) return {};
  const { summary, verdict, variant } = report;
  return shareMetadata(league, {
    title: `${scoreline(summary)}, ${formatDate(summary.date)}`,
    description: [...(summary.series ?? []), verdict.headline, verdict.detail].join(". "),
    image: `/games/${summary.id}/share.png?${filterParams({ variant })}`,
  });
});

export default leaguePage<{ id: string }>(async (context) => {
  const { view, league, params, read } = context;
  const { report, preview } = await loadGame(view, params.id, read);
  const { home, away } = report?.teams ?? preview?.game ?? notFound();
  return (
    <div style={sideColorStyle(league.id, { home: home.abbrev, away: away.abbrev })}>
      {report ? await gameReport(context, report) : preview && (await gamePreview(context, preview))}
    </div>
  );
});
