import { launch } from "#workers/launcher/launch.ts";
import { type LiveFlags, liveOption } from "#workers/runtime/live-options.ts";

export function run(flags: LiveFlags): Promise<void> {
  return launch({ worker: { task: "catch-up", demo: false }, live: liveOption(flags) });
}
