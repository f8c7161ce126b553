import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import {
  OddsCalibrationFigure,
  PeerOddsTable,
  RecordFigure,
  RecordTable,
} from "#components/forecasts/record-figures.tsx";
import { fittedOnWords } from "#components/forecasts/words.ts";
import { Command, EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { PlayoffOddsRecord } from "#components/odds/record.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { type ForecastRecord, findingOf, forecastStudy } from "#lib/validation/forecasts/study.ts";
import { oddsStudy } from "#lib/validation/season-odds.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";

export const generateMetadata = leagueTitle("The record of the odds", "Every forecast, held to the results.");

function PeerSection({
  league,
  peers,
  leftOut,
}: Pick<ForecastRecord, "peers" | "leftOut"> & { league: League }) {
  if (peers.length + leftOut.length === 0) {
    return (
      <EmptyState title="No other odds to compare">
        <p className="leading-7">
          Import a CSV with the columns date, home, away, home_odds and away_odds, as probabilities or a
          bookmaker's prices:{" "}
          <Command>{`npx slotline import odds.csv --source "Site name" --league ${league.id}`}</Command>
        </p>
      </EmptyState>
    );
  }
  return (
    <>
      <PeerOddsTable peers={peers} />
      {leftOut.map(({ source, season, rows, examples }) => (
        <Note key={`${source} ${season}`} title={`${source}, ${seasonLabel(season)}.`}>
          No played game here fits {formatCount(rows, "row")}: {examples.join("; ")}
          {rows > examples.length ? "; and others." : "."}
        </Note>
      ))}
    </>
  );
}

export default leaguePage(async ({ view, league }) => {
  const study = await openStudy(view, forecastStudy);
  const season = await openStudy(view, oddsStudy, ["overall", "seasons", "held", "calibration"]);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="How good are the odds?"
        lede={
          <>
            Every game's odds, as they stood that morning, held to the result.{" "}
            <Link href={`/${league.id}/methods/game-odds`} className="link">
              How they are made
            </Link>
          </>
        }
      />
      {study.show((report) => {
        const { rows, calibration, extraTime, peers, leftOut } = report;
        const share = (count: number) => formatNumber(count / extraTime.games, "percent1");
        return (
          <>
            <div className="space-y-8">
              <FindingLine finding={findingOf(report)} />
              <RecordFigure rows={rows} />
            </div>
            <Section
              id="seasons"
              title="Season by season"
              lede="Log loss is the penalty for a forecast, so lower is better. Calling every game 50-50 scores 0.6931."
            >
              <RecordTable rows={rows} />
              <div className="space-y-3">
                <Note title="What the settings saw.">
                  {fittedOnWords(forecastSettingsOf(view.snapshot.release), league)}
                </Note>
                <Note title="What is left out.">
                  The league's first few games, which the xG model was fitted on. Playoff games count only in
                  their own row.
                </Note>
              </div>
            </Section>
            <Section
              id="calibration"
              title="Does 60% mean 60%?"
              lede={`Each group of games should be won about as often as forecast. Overtime was forecast for ${share(extraTime.expected)} of games, and came in ${share(extraTime.observed)}.`}
            >
              <div className="max-w-3xl">
                <OddsCalibrationFigure calibration={calibration} />
              </div>
            </Section>
            <Section
              id="peers"
              title="Against other sites and bookmakers"
              lede="Both are scored on the same regular-season games. Closing prices know the line-ups, which our morning odds do not."
            >
              <PeerSection league={league} peers={peers} leftOut={leftOut} />
              {study.downloads({
                scores: "Scores by season",
                calibration: "Calibration",
                ...(peers.length > 0 && { peers: "Other odds" }),
              })}
            </Section>
          </>
        );
      })}
      <Section
        id="playoff-odds"
        title="Playoff odds and projected points"
        lede="Each finished season is checked four times. Coin flips know the table and the schedule, and nothing of how good the teams are."
        more={{ href: `/${league.id}/methods/game-odds#the-season`, label: "How the season is simulated" }}
      >
        {season.show((report) => (
          <>
            <PlayoffOddsRecord {...report} />
            <Note title="What the settings saw.">
              {fittedOnWords(forecastSettingsOf(view.snapshot.release), league)}
            </Note>
            {season.downloads({
              scores: "Scores",
              calibration: "Calibration of playoff odds",
              teams: "Every team at every check",
            })}
          </>
        ))}
      </Section>
    </>
  );
});
