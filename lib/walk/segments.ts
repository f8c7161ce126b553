import { eraOf, type League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { chainKey, keyOf } from "./fit-key.ts";
import type { Fitter } from "./fitter.ts";
import { gather } from "./gather.ts";
import type { History } from "./history.ts";
import type { RefitPlan } from "./schedule.ts";
import type { Segment, TrainingGame } from "./steps.ts";

/** A fit made elsewhere, which takes the bootstrap's place when every game comes after its training data. */
export interface Starter<Artifact> {
  /** The date of the last game that it has seen. */
  trainedThrough: string;
  /** The environment on that date. Its base logits are relative to this. */
  environment: number;
  artifact: Artifact;
}

export interface SegmentMaker<Artifact> {
  league: League;
  fitter: Fitter<Artifact>;
  /** A stored artifact. A resumed walk needs its current segment's; any other only saves a fit. */
  fitted?: (fitKey: string) => Promise<Artifact | undefined>;
}

/** The first day that a segment scores. */
interface FirstDay {
  date: string;
  season: Season;
}

function describeFit(league: League, { date, season }: FirstDay, games: readonly TrainingGame[]) {
  const trainingShots = gather(games, "modelled", []).shots.length;
  return {
    season,
    era: eraOf(league, season).id,
    firstDate: date,
    trainingGames: games.length,
    trainingShots,
  };
}

export function starterSegment<Artifact>(
  { league, fitter }: SegmentMaker<Artifact>,
  firstDay: FirstDay,
  starter: Starter<Artifact>,
): Segment<Artifact> {
  const fitKey = keyOf([fitter.recipe, starter]);
  return {
    ...describeFit(league, firstDay, []),
    index: 0,
    origin: "starter",
    fitKey,
    artifact: starter.artifact,
  };
}

/** The one fit that sees the games it scores. No talent is known yet, so it has no offsets. */
export async function bootstrapSegment<Artifact>(
  { league, fitter, fitted }: SegmentMaker<Artifact>,
  firstDay: FirstDay,
  ownGames: readonly { shots: Shots }[],
): Promise<Segment<Artifact>> {
  const games = ownGames.map(({ shots }) => ({ shots, offsets: new Float64Array(shots.length) }));
  const { season } = firstDay;
  const fitKey = keyOf([fitter.recipe, season, chainKey("bootstrap", games)]);
  const artifact =
    (await fitted?.(fitKey)) ??
    fitter.fit({ games, recentGames: games.length, previous: null, seasonStart: true, season });
  return { ...describeFit(league, firstDay, games), index: 0, origin: "bootstrap", fitKey, artifact };
}

/** `gamesKey` names every shot and offset so far, and so whatever part of them the plan takes. */
export async function refitSegment<Artifact>(
  { league, fitter, fitted }: SegmentMaker<Artifact>,
  firstDay: FirstDay,
  from: { plan: RefitPlan; previous: Segment<Artifact>; history: History; gamesKey: string },
): Promise<Segment<Artifact>> {
  const { plan, previous } = from;
  const { season } = firstDay;
  const games = await from.history.latest(plan.games);
  const fitKey = keyOf([fitter.recipe, season, previous.fitKey, from.gamesKey, plan]);
  const artifact =
    (await fitted?.(fitKey)) ?? fitter.fit({ ...plan, games, previous: previous.artifact, season });
  return {
    ...describeFit(league, firstDay, games),
    index: previous.index + 1,
    origin: "refit",
    fitKey,
    artifact,
  };
}

export async function storedSegment<Artifact>(
  { fitted }: SegmentMaker<Artifact>,
  segment: Omit<Segment, "artifact">,
): Promise<Segment<Artifact>> {
  const artifact = await fitted?.(segment.fitKey);
  if (artifact === undefined) {
    throw new Error(`The fit of the segment from ${segment.firstDate} is not stored. Rebuild.`);
  }
  return { ...segment, artifact };
}
