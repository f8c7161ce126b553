import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { queryPeerSeasonsWaiting } from "#lib/db/peers/queries.ts";
import { listWords } from "#lib/format/format.ts";
import { findSource } from "#lib/hockey/peers/sources.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import { HowToLoad } from "./how-to-load.tsx";
import { shotByShot } from "./shot-section.tsx";
import { totalsSections } from "./totals-sections.tsx";

export const generateMetadata = leagueTitle(
  "Other sites",
  "Our xG beside other sites' published numbers, on the same games.",
);

function Credits({ sources }: { sources: readonly string[] }) {
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted">
      With thanks for the numbers of:
      {sources.map((name) => {
        const url = findSource(name)?.url;
        return url ? (
          <a key={name} href={url} className="link">
            {name}
          </a>
        ) : (
          <span key={name} className="text-ink">
            {name}
          </span>
        );
      })}
    </p>
  );
}

export default leaguePage(async ({ view, league, read }) => {
  const shots = await openStudy(view, peerShotStudy);
  const totals = await openStudy(view, peerTotalsStudy);
  const waiting = await queryPeerSeasonsWaiting(view);
  const files = [...(shots.report?.comparisons ?? []), ...(totals.report?.matches ?? [])];
  const sources = [...new Set(files.map(({ source }) => source))];
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="How do we compare with other sites?"
        lede="Their published numbers beside ours, on the same regular-season games. Each verdict is on our unadjusted xG, which knows nothing of who shot or who was in goal."
      >
        {sources.length > 0 && <Credits sources={sources} />}
        {waiting.length > 0 && (
          <Note title="Waiting for games.">
            Files for {listWords(waiting.map(seasonLabel))} are loaded, and will be compared when the games
            are.
          </Note>
        )}
      </PageHeader>
      <Section id="shots" title="Shot by shot">
        {shots.show(
          (report) => shotByShot({ league: league.id, read, report }),
          <HowToLoad league={league} of="shots" />,
        )}
      </Section>
      {totals.report ? (
        totals.show((report) => totalsSections({ league: league.id, read, report }))
      ) : (
        <Section title="Teams, skaters and goalies">
          {totals.show(() => null, <HowToLoad league={league} of="seasons" />)}
        </Section>
      )}
      <StudyDownloads
        league={league.id}
        tables={{
          ...shots.tables({ scores: "Shot by shot" }),
          ...totals.tables({
            agreement: "Agreement",
            contests: "xG against goals",
            left_out: "Rows left out",
          }),
        }}
      />
    </>
  );
});
