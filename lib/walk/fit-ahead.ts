import type { Season } from "#lib/hockey/season.ts";
import { History } from "./history.ts";
import { deepestFit, planRefit } from "./schedule.ts";
import { publishedFitter, type SegmentArtifact } from "./segment-models.ts";
import { refitSegment, storedSegment } from "./segments.ts";
import type { Walk, WalkState } from "./walk.ts";

/**
 * The refit that the walk will want if its next day is in `season`; null if it will want none. A fit reads
 * nothing of the days it scores, so it can be made before they are played.
 */
export async function fitAhead(
  { league, release, fitted, earlierGames }: Omit<Walk, "days" | "from">,
  { progress, segment, gamesKey }: WalkState,
  season: Season,
): Promise<{ fitKey: string; artifact: SegmentArtifact } | null> {
  const plan = planRefit(release.schedule, progress, season > segment.season);
  if (!plan) return null;
  const maker = { league, fitter: publishedFitter(release), fitted };
  const previous = await storedSegment(maker, segment);
  const history = new History(deepestFit(release.schedule), earlierGames);
  const { fitKey, artifact } = await refitSegment(
    maker,
    { date: "", season },
    { plan, previous, history, gamesKey },
  );
  // The walk fills this in when the segment opens.
  return { fitKey, artifact: { ...artifact, offseason: null } };
}
