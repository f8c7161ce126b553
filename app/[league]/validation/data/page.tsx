import { sum } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { CoverageTable, RepairTable, ShiftTable } from "#components/validation/data-tables.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { querySetAside } from "#lib/db/imports/set-aside.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { forReaders } from "#lib/site/status-words.ts";
import { dataFinding, dataStudy } from "#lib/validation/data-quality.ts";

export const generateMetadata = leagueTitle("Data quality");

export default leaguePage(async ({ view, league }) => {
  const study = await openStudy(view, dataStudy);
  const { total, files } = await querySetAside(view);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="What the numbers rest on"
        lede="Play-by-play is typed in live, and some of it is wrong or missing. This is what the site holds, what it lacks and what it put right."
      />
      {study.show((report) => (
        <>
          <Section id="coverage" title="Coverage">
            <FindingLine finding={dataFinding(report)} />
            <CoverageTable {...report} />
            {!league.recordsMisses && (
              <Note title="No missed shots.">
                The {league.name} does not record them, so an unblocked attempt here is a shot on goal.
              </Note>
            )}
          </Section>
          <Section
            id="shifts"
            title="Shifts"
            lede="Games by where our knowledge of who was on the ice comes from."
          >
            <Columns>
              <ShiftTable seasons={report.seasons} />
              <Explainer>
                <p>
                  Estimated shifts are built from who was on the ice at each event, with changes placed
                  between events. Trust who was on for a shot and a season's ice time, but not the length of
                  one shift.
                </p>
                <p>
                  A game with no shifts still counts for teams, goalies and a skater's own shots. It is left
                  out of on-ice figures and of skaters' rates per 60. No shot's xG depends on the length of a
                  shift.
                </p>
              </Explainer>
            </Columns>
          </Section>
          <Section
            id="repairs"
            title="Repairs"
            lede={`${formatNumber(sum(report.seasons, (one) => one.repaired))} of ${formatCount(
              sum(report.seasons, (one) => one.regular + one.playoffs),
              "game",
            )} needed at least one. The league's own files are kept unchanged.`}
          >
            <RepairTable league={league.id} repairs={report.repairs} />
          </Section>
        </>
      ))}
      <Section
        id="set-aside"
        title="Set aside"
        lede={`A file that cannot be read or repaired is left out, and tried again at the next import.${total > files.length ? ` These are the first ${files.length} of ${formatNumber(total)}.` : ""}`}
      >
        <DataTable
          id="set-aside"
          label="Files set aside"
          empty="No file has been set aside"
          rows={files.map(({ gameId, ...file }) => ({
            ...forReaders(file),
            game: gameId === null ? null : String(gameId),
          }))}
          columns={[
            { id: "name", label: "File" },
            { id: "game", label: "Game" },
            { id: "cause", label: "Why", wrap: true },
          ]}
        />
      </Section>
      <StudyDownloads
        league={league.id}
        tables={study.tables({ coverage: "Coverage", repairs: "Repairs by season" })}
      />
    </>
  );
});
