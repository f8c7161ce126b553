import type { PageContext } from "#app/_shared/league-page.tsx";
import { ChanceBar } from "#components/games/chance-bar.tsx";
import {
  DriversFigure,
  ResultsFigure,
  ScoresFigure,
  StakesFigure,
} from "#components/games/forecast-figures.tsx";
import { GameOn } from "#components/in-game/game-on.tsx";
import { dayHref, gameHref, teamHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { queryStakes } from "#lib/db/odds/queries.ts";
import { edgeOf } from "#lib/forecasts/forecast.ts";
import { resultChances, scoreChances } from "#lib/forecasts/scores.ts";
import { formatDate, formatEasternTime, formatNumber } from "#lib/format/format.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { Preview } from "./load.ts";
import { headToHead, likelyGoalies, teamsSideBySide } from "./preview-sections.tsx";
import { forecastWords, matchName } from "./preview-words.ts";

const STATUS_NOTES = {
  scheduled: null,
  cancelled: null,
  postponed: "This game is postponed, and has no new date yet.",
  if_necessary: "This game will be played only if the series is still going.",
};

/** The page of a game that has no report yet. From the faceoff, the game itself takes the header's place. */
export async function gamePreview({ view, league, read }: PageContext, preview: Preview) {
  const { game, places, series, forecast } = preview;
  const { id, season, type, date, startTime, status } = game;
  read.describe({ subject: matchName(game), games: formatDate(date), season });
  const [teams, stakes, goalies, sides, meetings] = await Promise.all([
    teamNames(view),
    queryStakes(view, { gameId: id, season, date }),
    likelyGoalies(view, preview),
    teamsSideBySide(view, preview),
    headToHead(view, preview),
  ]);
  const { scores: settings } = forecastSettingsOf(view.snapshot.release);
  const time = startTime && status !== "postponed" && formatEasternTime(startTime);
  return (
    <>
      <GameOn league={league.id} gameId={id} places={places} series={series}>
        <PageHeader
          eyebrow={[formatDate(date, "weekday"), time, ...series].filter(Boolean).join(" · ")}
          title={matchName(game)}
          lede={forecastWords(preview)}
        >
          <div className="space-y-6">
            {forecast && (
              <ChanceBar
                sideOf={(side) => ({
                  name: fullTeamName(game[side]),
                  href: teams.find(game[side].abbrev) ? teamHref(league.id, game[side].abbrev) : null,
                  chance: side === "home" ? forecast.homeWin : 1 - forecast.homeWin,
                  detail: `Expected to score ${formatNumber(forecast[`${side}Goals`], "decimal1")}`,
                })}
              />
            )}
            {STATUS_NOTES[status] && <Note tone="warn">{STATUS_NOTES[status]}</Note>}
            <div className="flex gap-4 text-sm sm:justify-end">
              <Link href={dayHref(league.id, date)} className="text-button">
                Other games that day
              </Link>
              <a href={`${gameHref(league.id, id)}/share.png`} className="text-button">
                Share image
              </a>
            </div>
          </div>
        </PageHeader>
      </GameOn>
      {forecast && (
        <Section
          id="forecast"
          title="The forecast"
          more={{ href: `/${league.id}/validation/forecasts`, label: "How our forecasts have done" }}
        >
          <Columns>
            <div className="space-y-10">
              <DriversFigure places={places} drivers={forecast.drivers} />
              <ResultsFigure
                places={places}
                type={type}
                results={resultChances(edgeOf(forecast.drivers), forecast.goals, settings)}
              />
            </div>
            <ScoresFigure
              places={places}
              scores={scoreChances(edgeOf(forecast.drivers), forecast.goals, settings)}
            />
          </Columns>
        </Section>
      )}
      {stakes && (
        <Section
          id="stakes"
          title="What is at stake"
          more={{
            href: `/${league.id}/${type === "playoffs" ? "playoffs" : "odds"}?${filterParams({ season })}`,
            label: type === "playoffs" ? "The bracket" : "Playoff odds",
          }}
        >
          <div className="max-w-3xl">
            <StakesFigure places={places} stakes={stakes} type={type} />
          </div>
        </Section>
      )}
      {goalies}
      {sides}
      {meetings}
    </>
  );
}
