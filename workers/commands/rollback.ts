import { previousRelease } from "../releases.ts";
import { changeRelease } from "./change-release.ts";

export function run(options: { league?: string }): Promise<void> {
  return changeRelease("rollback", options.league, async () => previousRelease);
}
