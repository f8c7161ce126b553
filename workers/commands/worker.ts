import { launch } from "#workers/launcher/launch.ts";

export function run(): Promise<void> {
  return launch({ worker: { task: "catch-up", demo: false } });
}
