import type { League } from "#lib/hockey/league.ts";
import { type Arenas, startArenas } from "#lib/xg/rink-map-arenas.ts";
import type { EarlierGames } from "./history.ts";
import type { Release } from "./release.ts";
import { publishedFitter, type SegmentArtifact, type SegmentModels } from "./segment-models.ts";
import type { Starter } from "./segments.ts";
import { type GameDays, shotDays } from "./shot-days.ts";
import { shotValues, talentPoints } from "./shot-values.ts";
import type { ScoredDay } from "./steps.ts";
import { type ShotWalkState, walkShots } from "./walk-shots.ts";

export type { SegmentArtifact };

/** The end of a day, as plain JSON with no artifact or shot in it. It belongs to the release that made it. */
export interface WalkState extends ShotWalkState {
  arenas: Arenas;
}

export interface Walk {
  league: League;
  release: Release;
  /** Null for a rebuild. */
  from: WalkState | null;
  /** The days after `from`. */
  days: GameDays;
  /** Called only when a refit falls due after resuming. */
  earlierGames?: EarlierGames;
  /** A stored artifact. A resumed walk needs its current segment's; any other only saves a fit. */
  fitted?: (fitKey: string) => Promise<SegmentArtifact | undefined>;
  starter?: Starter<SegmentModels> | null;
}

/** Scores games in time order. A rebuild and any run of nights give the same values, to the bit. */
export async function* walk(options: Walk): AsyncGenerator<ScoredDay<WalkState, SegmentArtifact>> {
  const { league, release, from } = options;
  const arenas = from ? structuredClone(from.arenas) : startArenas();
  const days = shotDays(league, release.rinkMap, options.days, arenas);

  for await (const day of walkShots({ ...options, days, fitter: publishedFitter(release), talent: true })) {
    const { date, season, segment, state } = day;
    const values = shotValues(day);
    const artifact = { ...segment.artifact, offseason: state.offseason };
    yield {
      date,
      season,
      newSegment: segment.firstDate === date ? { ...segment, artifact } : null,
      games: day.games.map(({ game, shots, offsets }, index) => ({
        game,
        shots,
        offsets,
        segment: segment.index,
        bootstrap: segment.origin === "bootstrap",
        values: values[index],
        talent: talentPoints(state.filter, shots),
      })),
      environment: { ...state.filter.environment },
      saveState: day.resumable ? () => structuredClone({ ...state, arenas }) : null,
    };
  }
}
