import { buildSite } from "#workers/launcher/build-site.ts";
import { stopRequest } from "#workers/launcher/stop-request.ts";
import { createLog } from "#workers/runtime/log.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { readSettings } from "#workers/runtime/settings.ts";

export async function run(): Promise<void> {
  const { signal } = stopRequest();
  const site = await buildSite(readSettings().SLOTLINE_HOME, createLog(), signal).catch((error) => {
    throw signal.aborted ? new OperatorError("stopped before the site was built.") : error;
  });
  console.log(`The site is built, in ${site}`);
}
