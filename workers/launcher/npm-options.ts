import type { Command } from "commander";
import { OperatorError } from "#workers/runtime/operator-error.ts";

/** In `npm start --live`, npm keeps the option for itself, and the demo would start in place of what was asked. */
export function refuseOptionsKeptByNpm({ options }: Command): void {
  if (process.env.npm_lifecycle_event !== "start") return;
  const arrived = process.argv.map((word) => word.split("=")[0]);
  const kept = options.find(
    (option) => process.env[`npm_config_${option.name()}`] && !arrived.includes(`--${option.name()}`),
  );
  if (kept) {
    throw new OperatorError(`npm kept ${kept.long} for itself. Put -- first: npm start -- ${kept.flags}`);
  }
}
