import { launch } from "#workers/launcher/launch.ts";

export function run(): Promise<void> {
  return launch({ site: true });
}
