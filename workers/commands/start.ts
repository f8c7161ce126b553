import { launch } from "#workers/launcher/launch.ts";
import { importablePaths } from "#workers/runtime/paths.ts";

export function run({ archive }: { archive?: string[] }): Promise<void> {
  return launch({
    site: true,
    worker: archive ? { task: "import", paths: importablePaths(archive) } : { task: "catch-up", demo: true },
  });
}
