import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { StudyResult } from "#app/_shared/study-result.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { queryPeerSeasonsWaiting } from "#lib/db/queries/peers.ts";
import { queryStudy } from "#lib/db/queries/studies.ts";
import { findSource } from "#lib/hockey/peers/sources.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import { listWords } from "#lib/validation/words.ts";
import { HowToLoad } from "./how-to-load.tsx";
import { ShotByShot } from "./shot-section.tsx";
import { TotalsSections } from "./totals-sections.tsx";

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

export default leaguePage(async ({ view, league, query }) => {
  const shots = await queryStudy(view, peerShotStudy);
  const totals = await queryStudy(view, peerTotalsStudy);
  const waiting = await queryPeerSeasonsWaiting(view);
  const files = [
    ...(shots.state === "ready" ? shots.report.comparisons : []),
    ...(totals.state === "ready" ? totals.report.matches : []),
  ];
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
        {shots.state === "needs" ? (
          <HowToLoad league={league} of="shots" />
        ) : (
          <StudyResult view={view} stored={shots}>
            {(report) => <ShotByShot league={league.id} query={query} report={report} />}
          </StudyResult>
        )}
      </Section>
      {totals.state === "ready" ? (
        <StudyResult view={view} stored={totals}>
          {(report) => <TotalsSections league={league.id} query={query} report={report} />}
        </StudyResult>
      ) : (
        <Section title="Teams, skaters and goalies">
          {totals.state === "needs" ? (
            <HowToLoad league={league} of="seasons" />
          ) : (
            <StudyResult view={view} stored={totals}>
              {() => null}
            </StudyResult>
          )}
        </Section>
      )}
      <StudyDownloads
        league={league.id}
        tables={{
          ...(shots.state === "ready" && { "peers/scores": "Shot by shot" }),
          ...(totals.state === "ready" && {
            "peer-totals/agreement": "Agreement",
            "peer-totals/contests": "xG against goals",
            "peer-totals/left_out": "Rows left out",
          }),
        }}
      />
    </>
  );
});
