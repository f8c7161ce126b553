import { group } from "d3-array";
import type { Database } from "#lib/db/connect.ts";
import { queryForecast } from "#lib/db/forecasts/queries.ts";
import { gameShotOf } from "#lib/db/games/game-detail.ts";
import { readBios } from "#lib/db/imports/game-store.ts";
import { queryStakes } from "#lib/db/odds/queries.ts";
import { type LeagueView, readPublished } from "#lib/db/published.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { readRatingHistory } from "#lib/db/ratings/rating-inputs.ts";
import { readLatestTrainingGames } from "#lib/db/scoring/training-store.ts";
import type { shots } from "#lib/db/shots/schema.ts";
import { addShotRows } from "#lib/db/shots/write.ts";
import { readFit } from "#lib/db/snapshots/segments.ts";
import { latestCheckpointBefore } from "#lib/db/snapshots/write-checkpoints.ts";
import type { TimedFixture, Valuation } from "#lib/forecasts/game-now.ts";
import { allowingForTeams } from "#lib/forecasts/in-game.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { OPENING } from "#lib/ratings/game-state.ts";
import { fitWinModel, type WinModel } from "#lib/ratings/win-probability.ts";
import type { GameShot } from "#lib/totals/game-shots.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { ScoredGame, TrainingGame } from "#lib/walk/steps.ts";
import { type SegmentArtifact, walk } from "#lib/walk/walk.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";

/** Bios and ratings can change without a new snapshot. */
const MORNING_KEPT_MS = 5 * 60_000;

/** The league as it stood before a day's games. */
async function readMorning(view: LeagueView, date: string) {
  const { db, league, snapshot } = view;
  const checkpoint = await latestCheckpointBefore(db, snapshot.id, date);
  const rated = (await queryRatedSeasons(view)).at(-1);
  return {
    readAt: Date.now(),
    /** By their number, the games that a due refit reads. Each walk asks for them, and they are thousands. */
    earlierGames: new Map<number, TrainingGame[]>(),
    from: checkpoint && { date: checkpoint.date, state: checkpoint.walk },
    attachBios: await readBios(db, league.id),
    winModel: fitWinModel(rated ? (await readRatingHistory(view, rated.season)).wins : {}),
  };
}
type Morning = Awaited<ReturnType<typeof readMorning>>;

function gameShotsOf(scored: ScoredGame): GameShot[] {
  const names = new Map(
    scored.game.roster.map((spot) => [spot.playerId, `${spot.firstName} ${spot.lastName}`]),
  );
  const rows: (typeof shots.$inferSelect)[] = [];
  addShotRows({ add: (row) => rows.push(row as (typeof rows)[number]) }, 0, scored);
  return rows.map((row, at) =>
    gameShotOf(row, scored.values.xg[HEADLINE_VARIANT][at], (id) => names.get(id ?? -1) ?? null),
  );
}

/** A game as it stands at its faceoff, with no line-ups. */
function unplayed(league: League, { id, season, type, date, startTime, home, away }: TimedFixture): Game {
  return {
    ...{ league: league.id, id, season, type, date, startTime, home, away, venue: "" },
    ...{ homeScore: 0, awayScore: 0, ending: "regulation", seconds: 0 },
    ...{ roster: [], events: [], shiftSource: "none", shifts: [], repairs: {} },
  };
}

/** Values a league's unfinished games by the walk that will publish them, and stores nothing. */
export class Valuer {
  #mornings = new Map<string, Morning>();
  #fits = new Map<string, SegmentArtifact>();
  #snapshot = "";
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly league: League,
  ) {}

  /** Loads all that these games will need, so that no reply waits for it, and lets go of other days'. */
  async prepare(fixtures: readonly TimedFixture[]): Promise<void> {
    const days = group(fixtures, ({ date }) => date);
    for (const [date, { readAt }] of this.#mornings) {
      if (!days.has(date) || Date.now() - readAt > MORNING_KEPT_MS) this.#mornings.delete(date);
    }
    for (const [first] of days.values()) await this.value(first, unplayed(this.league, first));
  }

  /** Null while the league has nothing published. One at a time, so that a refit that is due is made once. */
  value(fixture: TimedFixture, game: Game | null): Promise<Valuation | null> {
    const { id: gameId, season, date } = fixture;
    const value = () =>
      readPublished(this.db, this.league, async (view) => {
        const morning = await this.#morning(view, date);
        return {
          shots: game && (await this.#shots(view, morning, game)),
          winModel: await forTeams(view, morning.winModel, fixture),
          stakes: (await queryStakes(view, { gameId, season, date })) ?? null,
        };
      });
    const valued = this.#last.then(value, value);
    this.#last = valued;
    return valued;
  }

  async #morning(view: LeagueView, date: string): Promise<Morning> {
    const snapshot = JSON.stringify(view.snapshot);
    if (snapshot !== this.#snapshot) this.#mornings.clear();
    this.#snapshot = snapshot;
    const morning = this.#mornings.get(date) ?? (await readMorning(view, date));
    this.#mornings.set(date, morning);
    return morning;
  }

  /** Null until the league's first model is whole. */
  async #shots(
    { db, league, snapshot }: LeagueView,
    { from, attachBios, earlierGames }: Morning,
    game: Game,
  ) {
    if (!from) return null;
    const used = new Map<string, SegmentArtifact>();
    const days = walk({
      league,
      release: snapshot.release,
      from: from.state,
      days: [[attachBios(game)]],
      fitted: async (fitKey) => {
        const fit = this.#fits.get(fitKey) ?? (await readFit(db, league.id, fitKey));
        if (fit) used.set(fitKey, fit);
        return fit;
      },
      earlierGames: async (count) => {
        const games =
          earlierGames.get(count) ?? (await readLatestTrainingGames(db, snapshot.id, from.date, count));
        earlierGames.set(count, games);
        return games;
      },
    });
    for await (const { games, newSegment } of days) {
      if (newSegment) used.set(newSegment.fitKey, newSegment.artifact);
      this.#fits = used;
      return gameShotsOf(games[0]);
    }
    return null;
  }
}

/** The model for two average teams, moved by the game's forecast if it has one. */
async function forTeams(view: LeagueView, model: WinModel, { id, type }: TimedFixture): Promise<WinModel> {
  const forecast = await queryForecast(view, id);
  if (!forecast) return model;
  const opening = { type, forecast: forecast.homeWin, average: model(OPENING) };
  const allow = allowingForTeams(opening, forecastSettingsOf(view.snapshot.release));
  return (state) => allow(state.second, model(state));
}
