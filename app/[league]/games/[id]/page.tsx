import { sum } from "d3-array";
import { notFound } from "next/navigation";
import { leagueMetadata, leaguePage } from "#app/_shared/league-page.tsx";
import { shareMetadata } from "#app/_shared/share-metadata.ts";
import { PlayersTable } from "#app/_shared/split-tables.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { StrengthSelect, VariantSelect } from "#components/controls/hockey-selects.tsx";
import { MarginsFigure, RunningXgFigure } from "#components/games/deserved-figures.tsx";
import { ShotExplorer } from "#components/games/shot-explorer.tsx";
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
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { queryGameStory } from "#lib/db/ratings/shift-games.ts";
import { formatCount, formatDate } from "#lib/format/format.ts";
import { STRENGTH_LABELS, STRENGTHS } from "#lib/hockey/strength.ts";
import { scoreline, scorelineHeading } from "#lib/totals/deserved.ts";
import { isContested } from "#lib/totals/game-shots.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";
import { loadGame } from "./load.ts";
import { Scoreboard } from "./scoreboard.tsx";

const SKATER_COLUMNS = metricIds("toi goals assists shots ixg xgf xga");
const GOALIE_COLUMNS = metricIds("toi sa ga sv_pct xga gsax xga_on_goal gsax_on_goal");
const BEST_CHANCES = 10;

const SHIFT_NOTES = {
  recorded: null,
  estimated:
    "Shifts are estimated in this game: who was on for each shot is right, and ice time is approximate.",
  none: "This game has no shifts, so skaters have no ice time or on-ice figures.",
};

export const generateMetadata = leagueMetadata<{ id: string }>(async ({ view, league, params, read }) => {
  const detail = await loadGame(view, params.id, read);
  if (!detail) return {};
  const { summary, verdict, variant } = detail;
  return shareMetadata(league, {
    title: `${scoreline(summary)}, ${formatDate(summary.date)}`,
    description: `${verdict.headline}. ${verdict.detail}`,
    image: `/games/${summary.id}/share.png?${filterParams({ variant })}`,
  });
});

function bestChances({ shots, places }: GameDetail): string {
  const best = shots
    .filter(isContested)
    .sort((a, b) => b.xg - a.xg)
    .slice(0, BEST_CHANCES);
  const home = sum(best, ({ side }) => Number(side === "home"));
  const away = best.length - home;
  const who = home === away ? "Each side" : places[home > away ? "home" : "away"];
  return `${who} had ${Math.max(home, away)} of the ${best.length} best chances`;
}

function describeFit({ game, segment }: GameDetail, release: string): string {
  const games = formatCount(segment.trainingGames, "game");
  const fit = game.bootstrap
    ? "This is one of the first games loaded, so the model had already seen its result."
    : segment.origin === "starter"
      ? "It had learned from earlier seasons only."
      : `It had learned from ${games}, all played before ${formatDate(segment.firstDate)}.`;
  return `Shots were valued by model ${release} (fit ${segment.index}). ${fit}`;
}

export default leaguePage<{ id: string }>(async ({ view, league, params, read }) => {
  const detail = (await loadGame(view, params.id, read)) ?? notFound();
  const { summary, game, places, shots, deserved, verdict, variant } = detail;
  const strength = read.choice("strength", STRENGTHS, "all");
  const skaters = await queryGameRows(view, "skaters", game, { variant, strength, columns: SKATER_COLUMNS });
  const goalies = await queryGameRows(view, "goalies", game, { variant, strength, columns: GOALIE_COLUMNS });
  const story = await queryGameStory(view, game.gameId);

  const teams = { home: summary.home.abbrev, away: summary.away.abbrev };
  const filters = { season: game.season, type: game.type };
  const playerHref = `/${league.id}/players/{id}?${filterParams(filters)}`;
  const table = { league: league.id, filters, oneGame: true };
  const caption = `${scoreline(summary)}, ${formatDate(game.date)}, ${STRENGTH_LABELS[strength].toLowerCase()}`;
  return (
    <>
      <PageHeader
        eyebrow={[formatDate(game.date, "weekday"), game.type === "playoffs" && "Playoffs", game.venue]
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
              <Link href={`/${league.id}/games?date=${game.date}`} className="text-button">
                Other games that day
              </Link>
              <a
                href={`/${league.id}/games/${game.gameId}/share.png?${filterParams({ variant })}`}
                className="text-button"
              >
                Share image
              </a>
            </div>
          </Controls>
        </div>
      </PageHeader>
      <Section id="deserved" title="Who deserved it">
        <Columns>
          <RunningXgFigure game={summary} places={places} shots={shots} seconds={game.seconds} />
          <MarginsFigure game={summary} places={places} deserved={deserved} />
        </Columns>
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
            playerHref={playerHref}
          />
        </Section>
      )}
      <Section id="flow" title="How it unfolded">
        {story ? (
          <>
            <WinProbabilityFigure story={story} teams={places} />
            <ShiftFigure
              playerHref={playerHref}
              story={story}
              teams={teams}
              shiftSource={game.shiftSource}
              players={await playerNames(view)}
            />
          </>
        ) : (
          <Note>Win probability and shifts appear once the ratings have reached this game.</Note>
        )}
      </Section>
      <Section id="players" title="Players">
        <Controls>
          <StrengthSelect value={strength} />
        </Controls>
        <Columns>
          {(["away", "home"] as const).map((side) => (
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
});
