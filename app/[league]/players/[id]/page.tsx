import { notFound } from "next/navigation";
import { sharedLeaguePage } from "#app/_shared/league-page.tsx";
import { GameLog, SeasonTable } from "#app/_shared/split-tables.tsx";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { CoverageNote, gamesBehind } from "#components/board/coverage-note.tsx";
import { SplitsNote } from "#components/board/splits-note.tsx";
import { BlankNote, UnrecordedNote } from "#components/board/unrecorded-note.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { PercentileFigure } from "#components/player/percentile-card.tsx";
import { PlayerRatingSections } from "#components/ratings/player-ratings.tsx";
import { RatingsAside } from "#components/ratings/ratings-aside.tsx";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { presetsFor } from "#lib/boards/presets.ts";
import { acrossSeasons, isNarrowed } from "#lib/boards/profile.ts";
import { describeGames, describeSeasonRows, describeSplits } from "#lib/boards/scope-words.ts";
import { type Player, queryPercentileCard, queryPlayerShots } from "#lib/db/boards/profile.ts";
import { queryByGame, queryCareer } from "#lib/db/boards/splits.ts";
import { queryPlayerRatings } from "#lib/db/ratings/player-ratings.ts";
import { queryTrajectories } from "#lib/db/scoring/talent.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { luckWords, splitLuck } from "#lib/totals/luck.ts";
import { careerSection } from "./career.tsx";
import { goalieChances, isolatedChances, skaterChances } from "./chances.tsx";
import { GoalsOverTime, SavesOverTime, ShotMapFigure } from "./figures.tsx";
import { factsOf, PlayerHeader } from "./header.tsx";
import { loadPlayer, type Played } from "./load.ts";

const LOG_COLUMNS = {
  skaters: metricIds("toi goals assists shots ixg gax xgf xga xgf_pct"),
  goalies: metricIds("toi sa ga sv_pct xga gsax xga_on_goal gsax_on_goal"),
};

function describePlayer(player: Player, played: Played | undefined) {
  const filters = played?.profile.filters;
  return {
    title: filters ? `${player.name}, ${seasonLabel(filters.season)}` : player.name,
    description: filters && `${describeGames(filters)}. ${played.story}`,
    image: `/players/${player.id}/share.png?${filterParams(filters ?? {})}`,
  };
}

const page = sharedLeaguePage<{ id: string }>(async (context, share) => {
  const { view, league, params, query, read } = context;
  const { player, played } = (await loadPlayer(view, params.id, read)) ?? notFound();
  share(describePlayer(player, played));
  if (!played) {
    return (
      <>
        <PageHeader eyebrow={factsOf(player)} title={player.name} />
        <EmptyState title="Dressed, but yet to play">
          {player.name} has no ice time in the games loaded here.
        </EmptyState>
      </>
    );
  }
  const { subject } = player;
  const { filters } = played.profile;
  const own = { ...filters, playerIds: [player.id] };
  const career = { ...acrossSeasons(filters), ...played.profile.who };
  const inNet = subject === "goalies";

  const inGames = queryByGame(view, subject, { ...own, columns: LOG_COLUMNS[subject] }).then(async (log) => {
    const gameIds = log.rows.map(({ gameId }) => gameId);
    return { log, shots: await queryPlayerShots(view, player, gameIds, filters) };
  });
  // Asked together, so that Postgres works on one while another's rows are read.
  const [{ log, shots }, chances, card, ratings, seasons, trajectories, bootstrapEnd, isolated, careerView] =
    await Promise.all([
      inGames,
      inNet
        ? inGames.then(({ shots }) => goalieChances(view, player, played, shots))
        : skaterChances(view, player, played),
      queryPercentileCard(view, player, filters, played.hasShifts),
      inNet || filters.type === "playoffs"
        ? null
        : queryPlayerRatings(view, player.id, filters.season, filters.to),
      queryCareer(view, subject, {
        ...career,
        playerIds: [player.id],
        season: "all",
        type: "all",
        preset: query.preset?.trim().toLowerCase(),
      }),
      queryTrajectories(view, [player.id], filters.season, filters.to),
      queryBootstrapEnd(view),
      isolatedChances(view, player, played),
      careerSection(view, player, played),
    ]);

  const games = describeGames(filters);
  const presets = presetsFor(subject, seasons.hasShifts).filter(({ id }) => id !== "war");
  const OverTime = inNet ? SavesOverTime : GoalsOverTime;
  return (
    <>
      <PlayerHeader league={league} player={player} played={played} />
      <Section id="season" title="The season">
        <Columns>
          <PercentileFigure
            name={player.lastName}
            card={card}
            estimated={!inNet && Boolean(played.totals?.estimatedGames)}
            games={describeGames({ ...filters, strength: card.strength })}
          />
          <ShotMapFigure player={player} games={games} shots={shots} />
        </Columns>
        <BootstrapNote firstDate={log.rows.at(0)?.date ?? null} end={bootstrapEnd} />
      </Section>
      {(log.rows.length > 0 || trajectories.length > 0) && (
        <Section id="talent" title="Skill or luck?">
          {shots.length > 0 && (
            <p className="max-w-3xl font-serif text-lg">
              {luckWords(player.lastName, subject, splitLuck(shots))}
            </p>
          )}
          <Columns>
            {log.rows.length > 0 && <OverTime player={player} games={games} log={log.rows} />}
            <TalentFigure trajectories={trajectories} />
          </Columns>
        </Section>
      )}
      {isolated}
      {chances}
      {ratings &&
        (isNarrowed(filters) ? (
          <RatingsAside />
        ) : (
          <PlayerRatingSections league={league.id} ratings={ratings} />
        ))}
      {careerView}
      <Section id="seasons" title="Season by season" lede={describeSeasonRows(career)}>
        <div className="space-y-4">
          <UrlChips
            name="preset"
            label="Columns"
            value={(read.find("preset", presets, ({ id }) => id) ?? presets[0]).id}
            options={presets.map(({ id, label }) => ({ value: id, label }))}
          />
          <SeasonTable
            label={`${player.name} by season, ${describeSplits(career)}`}
            table={seasons}
            byTeam={seasons.byTeam}
            path={playerHref(league.id, player.id)}
            filters={filters}
          />
          <XgKey columns={seasons.columns} />
          <BlankNote columns={seasons.columns} blanks={seasons.blanks} />
          <SplitsNote filters={career} />
          <UnrecordedNote league={league} columns={seasons.columns} />
          {!inNet && <CoverageNote {...gamesBehind(seasons.rows)} />}
        </div>
      </Section>
      <Section
        id="log"
        title="Game by game"
        lede={`${games}.${!inNet && played.totals?.estimatedGames ? " Ice time is estimated." : ""}`}
      >
        <GameLog league={league.id} label={`${player.name} by game, ${games}`} table={log} />
        <XgKey columns={log.columns} />
      </Section>
    </>
  );
});

export const generateMetadata = page.generateMetadata;
export default page.Page;
