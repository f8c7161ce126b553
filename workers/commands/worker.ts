import { launch } from "#workers/launcher/launch.ts";
import { type FetchFlags, fetchOption } from "#workers/runtime/fetch-options.ts";

export function run(flags: FetchFlags): Promise<void> {
  return launch({ worker: { task: "catch-up", demo: false }, fetchSeasons: fetchOption(flags) });
}
