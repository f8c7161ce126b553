import { withdrawRelease } from "../releases.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { changeRelease } from "./change-release.ts";

export function run(options: { league?: string }): Promise<void> {
  return changeRelease("rollback", options.league, async ({ home }, league) => {
    if (await withdrawRelease(home, league)) return;
    throw new OperatorError(`${league.name} has no earlier release to return to.`);
  });
}
