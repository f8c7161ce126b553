import { launch } from "#workers/launcher/launch.ts";
import { type LiveFlags, liveOption } from "#workers/runtime/live-options.ts";
import { importablePaths } from "#workers/runtime/paths.ts";

export function run({ archive, ...flags }: { archive?: string[] } & LiveFlags): Promise<void> {
  const live = liveOption(flags);
  return launch({
    site: true,
    worker: archive ? { task: "import", paths: importablePaths(archive) } : { task: "catch-up", demo: !live },
    live,
  });
}
