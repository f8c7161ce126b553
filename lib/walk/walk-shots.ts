import { filterDay } from "#lib/ekf/filter.ts";
import { crossOffseason, type Offseason } from "#lib/ekf/offseason.ts";
import type { Posterior } from "#lib/ekf/posterior.ts";
import { type FilterState, startFilter } from "#lib/ekf/state.ts";
import { type LogitTerms, offsetsOf } from "#lib/ekf/variants.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { correctBehindNet, FRESH_CORRECTION, learnBehindNet } from "./behind-net.ts";
import { chainKey } from "./fit-key.ts";
import { type Gathered, gather } from "./gather.ts";
import { type EarlierGames, History } from "./history.ts";
import type { Release } from "./release.ts";
import { advance, deepestFit, NO_PROGRESS, type Progress, planRefit } from "./schedule.ts";
import {
  bootstrapSegment,
  refitSegment,
  type SegmentMaker,
  type Starter,
  starterSegment,
  storedSegment,
} from "./segments.ts";
import type { Segment } from "./steps.ts";

export interface ShotGame {
  /** Of every kind, or the modelled ones alone: the result is the same. */
  shots: Shots;
  /** By player id, for the ageing drift. One map may serve every game. */
  birthDates?: ReadonlyMap<number, string | null>;
}

/** One date's games, in order. */
export interface ShotDay<G extends ShotGame = ShotGame> {
  date: string;
  season: Season;
  games: G[];
}

/** Where a walk stands at the end of a day, as plain JSON. */
export interface ShotWalkState {
  progress: Progress;
  /** Names every shot and offset so far. */
  gamesKey: string;
  segment: Omit<Segment, "artifact">;
  filter: FilterState;
  /** The latest one crossed. */
  offseason: Offseason | null;
  /** Stays fresh unless the fitter tracks it. */
  behindNet: Posterior;
}

export interface ShotWalk<Artifact, G extends ShotGame> extends SegmentMaker<Artifact> {
  release: Pick<Release, "filter" | "schedule">;
  /** Off, the offsets hold the environment alone. */
  talent: boolean;
  days: AsyncIterable<ShotDay<G>> | Iterable<ShotDay<G>>;
  from?: ShotWalkState | null;
  earlierGames?: EarlierGames;
  starter?: Starter<Artifact> | null;
}

export interface WalkedDay<Artifact, G extends ShotGame = ShotGame>
  extends ShotDay<G & { terms: LogitTerms; offsets: Float64Array }> {
  /** The one that scored the day. It is new when its `firstDate` is this date. */
  segment: Segment<Artifact>;
  /** The day's modelled shots as one table. */
  modelled: Gathered;
  /** Live: the next day changes it. */
  state: ShotWalkState;
  /** Whether the walk can resume from `state`. A bootstrap allows that only on the day that fills it. */
  resumable: boolean;
}

function scoreDay<Artifact, G extends ShotGame>(
  { league, release, fitter, talent }: ShotWalk<Artifact, G>,
  state: ShotWalkState,
  segment: Segment<Artifact>,
  { date, season, games }: ShotDay<G>,
): WalkedDay<Artifact, G> {
  if (date <= state.progress.date) throw new Error(`Games of ${date} came after ${state.progress.date}`);
  if (season > state.filter.season) state.offseason = crossOffseason(state.filter, release.filter, season);

  const modelled = gather(games, "modelled");
  const logits = fitter.score(segment.artifact, modelled.shots);
  // One NaN would spread through the environment to every later value.
  const blank = logits.findIndex((value) => !Number.isFinite(value));
  if (blank >= 0)
    throw new Error(`The model gave no value to a shot of game ${modelled.shots.gameId[blank]}`);
  correctBehindNet(state.behindNet, modelled.shots, logits);
  const baseLogits = modelled.spread(logits);
  const terms = filterDay(state.filter, release.filter, {
    date,
    games: games.map(({ shots, birthDates }, game) => ({ shots, birthDates, baseLogit: baseLogits[game] })),
    trackingStart: league.trackingStart,
    talent,
  });
  const scored = games.map((game, index) => ({
    ...game,
    terms: terms[index],
    offsets: offsetsOf(terms[index]),
  }));

  if (fitter.tracksBehindNet) {
    const offsets = modelled.collect(scored.map((game) => game.offsets));
    state.behindNet = learnBehindNet(state.behindNet, modelled.shots, logits, offsets);
  }
  state.progress = advance(state.progress, date, games.length);
  state.gamesKey = chainKey(state.gamesKey, scored);
  const resumable = segment.origin !== "bootstrap" || state.progress.games >= release.schedule.bootstrapGames;
  return { date, season, games: scored, segment, modelled, state, resumable };
}

/** Days from the front of `days` until they hold `wanted` games, or there are no more. */
async function takeGames<G extends ShotGame>(days: AsyncIterator<ShotDay<G>>, wanted: number) {
  const taken: ShotDay<G>[] = [];
  for (let games = 0; games < wanted; ) {
    const next = await days.next();
    if (next.done) break;
    taken.push(next.value);
    games += next.value.games.length;
  }
  return taken;
}

/** A walk's first segment and state, with the days that had to be read to make them. Null with no games at all. */
async function begin<Artifact, G extends ShotGame>(
  walk: ShotWalk<Artifact, G>,
  days: AsyncIterator<ShotDay<G>>,
) {
  if (walk.from) {
    return {
      state: structuredClone(walk.from),
      segment: await storedSegment(walk, walk.from.segment),
      read: [],
    };
  }
  const read = await takeGames(days, 1);
  if (read.length === 0) return null;
  const [first] = read;
  const starter = walk.starter && walk.starter.trainedThrough < first.date ? walk.starter : null;
  if (!starter)
    read.push(...(await takeGames(days, walk.release.schedule.bootstrapGames - first.games.length)));
  const games = read.flatMap((day) => day.games);
  const segment = starter ? starterSegment(walk, first, starter) : await bootstrapSegment(walk, first, games);
  const filter = startFilter(walk.release.filter, first.season, starter?.environment);
  const state = {
    progress: NO_PROGRESS,
    gamesKey: "",
    segment: headOf(segment),
    filter,
    offseason: null,
    behindNet: FRESH_CORRECTION,
  };
  return { state, segment, read };
}

function headOf({ artifact: _, ...head }: Segment): ShotWalkState["segment"] {
  return head;
}

async function* withGames<G extends ShotGame>(days: ShotWalk<unknown, G>["days"]) {
  for await (const day of days) if (day.games.length > 0) yield day;
}

/**
 * The walk's second stage, for any model: fit a segment with the filter's offsets, score its days one by one,
 * update the filter, repeat. Past the bootstrap it reads no day before it has yielded the last.
 */
export async function* walkShots<Artifact, G extends ShotGame>(
  walk: ShotWalk<Artifact, G>,
): AsyncGenerator<WalkedDay<Artifact, G>> {
  const { release } = walk;
  const days = withGames(walk.days);
  const history = new History(deepestFit(release.schedule), walk.earlierGames);
  try {
    const start = await begin(walk, days);
    if (!start) return;
    const state: ShotWalkState = start.state;
    let { segment } = start;
    const step = (day: ShotDay<G>) => {
      const walked = scoreDay(walk, state, segment, day);
      history.add(walked.games);
      return walked;
    };

    for (const day of start.read.splice(0)) yield step(day);
    for await (const day of days) {
      const plan = planRefit(release.schedule, state.progress, day.season > segment.season);
      if (plan) {
        segment = await refitSegment(walk, day, {
          plan,
          previous: segment,
          history,
          gamesKey: state.gamesKey,
        });
        state.segment = headOf(segment);
        state.behindNet = FRESH_CORRECTION;
        state.progress = { ...state.progress, segmentGames: 0 };
      }
      yield step(day);
    }
  } finally {
    await days.return();
  }
}
