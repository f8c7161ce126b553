import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { type Installation, LONGEST_WAIT_S, startCli, untilJobsAreDone } from "#tests/support/cli.ts";
import { ownerUrl, readAccess } from "#workers/postgres/access.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";

/**
 * Runs `slotline start` in a throwaway home and waits until the demo league is published, follow-ups and all.
 * Any `archive` is then imported beside the running site.
 */
export async function startSite({ archive, ...installation }: Installation & { archive?: string } = {}) {
  const home = await mkdtemp(join(tmpdir(), "slotline-site-"));
  const env = { SLOTLINE_HOME: home, PORT: String(await getPort()) };
  const site = startCli(["start"], env, installation);
  async function stop() {
    const { code, stderr } = await site.stop();
    await rm(home, { recursive: true, force: true });
    return { code, stderr };
  }
  try {
    const [address] = await site.until(() => /http:\S+/.exec(site.output.stdout), LONGEST_WAIT_S);
    const databaseUrl = ownerUrl(readAccess(clusterLayout(home)));
    await untilJobsAreDone(site, databaseUrl);
    if (archive) {
      const { code, stderr } = await startCli(["import", archive], env, installation).finished;
      if (code !== 0) throw new Error(`Importing ${archive} ended with ${code}:\n${stderr}`);
    }
    return { address, home, databaseUrl, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
