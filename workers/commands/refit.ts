import { describeTuning, tuneLeague } from "../publish/tune.ts";
import { currentRelease, nextRelease } from "../releases.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { changeRelease } from "./change-release.ts";

export function run(options: { league?: string }): Promise<void> {
  return changeRelease("refit", options.league, async (context, league) => {
    const tuned = await tuneLeague(context, league, await currentRelease(context.home, league));
    if (!tuned) {
      throw new OperatorError(
        `too few ${league.name} games to tune on: it reads only the seasons before the latest.`,
      );
    }
    console.error(describeTuning(tuned));
    return nextRelease(tuned.release);
  });
}
