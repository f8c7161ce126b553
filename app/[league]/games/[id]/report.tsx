import type { PageContext } from "#app/_shared/league-page.tsx";
import { PlayersTable } from "#app/_shared/split-tables.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { StrengthSelect, VariantSelect } from "#components/controls/hockey-selects.tsx";
import { MarginsFigure, RunningXgFigure } from "#components/games/deserved-figures.tsx";
import { GoalList, PenaltyList } from "#components/games/key-event-lists.tsx";
import { GameLines, GameValues, MatchUps } from "#components/games/report-tables.tsx";
import { ShotExplorer } from "#components/games/shot-explorer.tsx";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { dayHref, gameHref, playerHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { ShiftFigure } from "#components/ratings/shift-figure.tsx";
import { WinProbabilityFigure } from "#components/ratings/win-probability-figure.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { queryGameRows } from "#lib/db/boards/splits.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryGameParts, queryGamePlay, queryOddsAround } from "#lib/db/games/game-report.ts";
import { queryGameStory } from "#lib/db/ratings/shift-games.ts";
import { formatDate } from "#lib/format/format.ts";
import { STRENGTH_LABELS, STRENGTHS } from "#lib/hockey/strength.ts";
import { scoreline, scorelineHeading } from "#lib/totals/deserved.ts";
import { isContested } from "#lib/totals/game-shots.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";
import type { Report } from "./load.ts";
import { PartsTable } from "./parts-table.tsx";
import { bestChances, describeFit, stakesWords, turningPointWords } from "./report-words.ts";
import { Scoreboard } from "./scoreboard.tsx";

const SKATER_COLUMNS = metricIds("toi goals assists shots ixg xgf xga");
const GOALIE_COLUMNS = metricIds("toi sa ga sv_pct xga gsax xga_on_goal gsax_on_goal");

const VALUE_LEDES = {
  shifts: "Goals that each player added in this game, above an average player, in the parts of WAR.",
  none: "Goals that each player added in this game, above an average player. Without shifts, a chance counts for its shooter alone.",
};

const SHIFT_NOTES = {
  recorded: null,
  estimated:
    "Shifts are estimated in this game: who was on for each shot is right, and ice time is approximate.",
  none: "This game has no shifts, so skaters have no ice time or on-ice figures.",
};

/** A finished game's page. */
export async function gameReport({ view, league, read }: PageContext, detail: Report) {
  const { summary, game, places, shots, events, deserved, verdict, variant } = detail;
  read.describe({ subject: scoreline(summary), games: formatDate(game.date), season: game.season });
  const strength = read.choice("strength", STRENGTHS, "all");
  const [skaters, goalies, story, parts, odds, { units, matchUps, values }, players] = await Promise.all([
    queryGameRows(view, "skaters", game, { variant, strength, columns: SKATER_COLUMNS }),
    queryGameRows(view, "goalies", game, { variant, strength, columns: GOALIE_COLUMNS }),
    queryGameStory(view, game.gameId),
    queryGameParts(view, detail, variant),
    queryOddsAround(view, detail),
    queryGamePlay(view, detail),
    playerNames(view),
  ]);

  const namesOf = (ids: readonly number[]) =>
    ids.map((id) => players.get(id)?.lastName ?? "Unknown").join(", ");
  const teams = { home: summary.home.abbrev, away: summary.away.abbrev };
  const filters = { season: game.season, type: game.type };
  const playerLink = playerHref(league.id, "{id}", filterParams(filters));
  const table = { league: league.id, filters, oneGame: true };
  const caption = `${scoreline(summary)}, ${formatDate(game.date)}, ${STRENGTH_LABELS[strength].toLowerCase()}`;
  return (
    <>
      <PageHeader
        eyebrow={[formatDate(game.date, "weekday"), ...(summary.series ?? []), game.venue]
          .filter(Boolean)
          .join(" · ")}
        title={scorelineHeading(summary)}
        lede={
          <>
            <strong className="font-semibold text-ink">{verdict.headline}.</strong> {verdict.detail}
          </>
        }
      >
        <Scoreboard league={league} detail={detail} />
        <div className="mt-6">
          <Controls>
            <VariantSelect value={variant} optional />
            <div className="col-span-2 flex h-9 items-center gap-4 text-sm sm:ml-auto">
              <Link href={dayHref(league.id, game.date)} className="text-button">
                Other games that day
              </Link>
              <a
                href={`${gameHref(league.id, game.gameId)}/share.png?${filterParams({ variant })}`}
                className="text-button"
              >
                Share image
              </a>
            </div>
          </Controls>
        </div>
      </PageHeader>
      <Section
        id="summary"
        title="What happened"
        lede={[story && turningPointWords(detail, story.winCurve), odds && stakesWords(detail, odds)]
          .filter(Boolean)
          .join(" ")}
      >
        <Columns>
          <GoalList goals={events.goals} shots={shots} abbrevs={teams} playerLink={playerLink} />
          <PenaltyList penalties={events.penalties} abbrevs={teams} playerLink={playerLink} />
        </Columns>
      </Section>
      <Section id="deserved" title="Who deserved it">
        <Columns>
          <RunningXgFigure
            game={summary}
            places={places}
            shots={shots}
            seconds={game.seconds}
            events={events}
          />
          <MarginsFigure game={summary} places={places} deserved={deserved} />
        </Columns>
        <PartsTable parts={parts} abbrevs={teams} hasEmptyNets={!shots.every(isContested)} />
      </Section>
      {shots.length > 0 && (
        <Section
          id="shots"
          title="Shot by shot"
          lede="Choose any shot to see what made it worth what it was."
        >
          <ShotExplorer
            title={bestChances(detail)}
            shots={shots}
            teams={teams}
            variant={variant ?? HEADLINE_VARIANT}
            playerLink={playerLink}
          />
        </Section>
      )}
      <Section id="flow" title="How it unfolded">
        {story ? (
          <>
            <WinProbabilityFigure story={story} teams={places} />
            <ShiftFigure
              playerLink={playerLink}
              story={story}
              teams={teams}
              shiftSource={game.shiftSource}
              players={players}
            />
          </>
        ) : (
          <Note>Win probability and shifts appear once the ratings have reached this game.</Note>
        )}
      </Section>
      {values.length > 0 && (
        <Section
          id="value"
          title="Who made the difference"
          lede={game.shiftSource === "none" ? VALUE_LEDES.none : VALUE_LEDES.shifts}
        >
          <GameValues values={values} abbrevs={teams} playerLink={playerLink} />
        </Section>
      )}
      {matchUps.length > 0 && (
        <Section id="lines" title="Lines and match-ups" lede="At 5 on 5.">
          <Columns>
            {VISITORS_FIRST.map((side) => (
              <GameLines
                key={side}
                id={`${side}-lines`}
                team={summary[side].name}
                namesOf={namesOf}
                units={units.filter(({ teamId }) => teamId === detail.teams[side].id)}
              />
            ))}
          </Columns>
          <MatchUps matchUps={matchUps} abbrevs={teams} namesOf={namesOf} />
        </Section>
      )}
      <Section id="players" title="Players">
        <Controls>
          <StrengthSelect value={strength} />
        </Controls>
        <Columns>
          {VISITORS_FIRST.map((side) => (
            <PlayersTable
              key={side}
              {...table}
              id={side}
              heading={summary[side].name}
              label={`${summary[side].name} skaters: ${caption}`}
              sort="-ixg"
              table={{ ...skaters, rows: skaters.rows.filter(({ isHome }) => isHome === (side === "home")) }}
            />
          ))}
        </Columns>
        <PlayersTable
          {...table}
          id="goalies"
          heading="Goalies"
          label={`Goalies: ${caption}`}
          sort="-gsax"
          table={goalies}
        />
        <div className="space-y-3">
          <XgKey columns={[...skaters.columns, ...goalies.columns]} variant={variant} />
          {SHIFT_NOTES[game.shiftSource] && <Note>{SHIFT_NOTES[game.shiftSource]}</Note>}
          <Note tone={game.bootstrap ? "warn" : "info"}>
            {describeFit(detail, view.snapshot.releaseName)}
          </Note>
        </div>
      </Section>
    </>
  );
}
