import { launch } from "#workers/launcher/launch.ts";
import { type FetchFlags, fetchOption } from "#workers/runtime/fetch-options.ts";
import { importablePaths } from "#workers/runtime/paths.ts";

export function run({ archive, ...flags }: { archive?: string[] } & FetchFlags): Promise<void> {
  const fetchSeasons = fetchOption(flags);
  return launch({
    site: true,
    worker: archive
      ? { task: "import", paths: importablePaths(archive) }
      : { task: "catch-up", demo: !fetchSeasons },
    fetchSeasons,
  });
}
