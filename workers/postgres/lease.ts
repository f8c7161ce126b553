import { once } from "node:events";
import { accessSync, constants, mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError } from "#workers/runtime/exit.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { forkTypeScript } from "#workers/runtime/typescript-process.ts";
import { ownerUrl, readAccess, siteUrl } from "./access.ts";
import { type KeeperLink, type KeeperMessage, linkToKeeper } from "./keeper-link.ts";
import { type ClusterLayout, clusterLayout } from "./layout.ts";

/** A running Postgres that this process is using. */
export interface Postgres {
  url: string;
  /** For the site. In the private cluster, a role that can only read. */
  siteUrl: string;
  leave(): Promise<void>;
}

type Notify = (notice: string) => void;

/** Gives a function to call once connected; until then the new keeper waits for this process. */
async function startKeeper({ home }: ClusterLayout): Promise<() => void> {
  // Detached, so that Ctrl-C in this terminal does not take Postgres from commands in another.
  const keeper = forkTypeScript("workers/postgres/keeper.ts", [home], { detached: true, stdio: "ignore" });
  keeper.unref();
  const [message]: (KeeperMessage | undefined)[] = await Promise.race([
    once(keeper, "message"),
    once(keeper, "disconnect"),
  ]);
  if (!message) throw new OperatorError("the process that runs the private Postgres ended as it started.");
  if ("error" in message) throw new OperatorError(`could not start the private Postgres: ${message.error}`);
  return () => keeper.connected && keeper.disconnect();
}

/** Gives nothing when there is no keeper, or when it exits before Postgres is ready. */
async function linkWhenReady(layout: ClusterLayout, notify: Notify): Promise<KeeperLink | undefined> {
  let settle: (message: KeeperMessage) => void;
  const outcome = new Promise<KeeperMessage>((resolve) => {
    settle = resolve;
  });
  const link = await linkToKeeper(layout, (message) =>
    "notice" in message ? notify(message.notice) : settle(message),
  );
  const message = link && (await Promise.race([outcome, link.closed]));
  if (!message) return undefined;
  if (!("error" in message)) return link;
  link?.socket.destroy();
  throw new OperatorError(message.error);
}

async function attach(layout: ClusterLayout, notify: Notify): Promise<KeeperLink> {
  let link = await linkWhenReady(layout, notify);
  while (!link) {
    const connected = await startKeeper(layout);
    link = await linkWhenReady(layout, notify).finally(connected);
  }
  return link;
}

/** Starts the home's private Postgres, or shares the running one. The last process to leave stops it. */
export async function joinCluster(home: string, notify: Notify): Promise<Postgres> {
  const layout = clusterLayout(home);
  try {
    mkdirSync(layout.folder, { recursive: true });
    accessSync(layout.folder, constants.W_OK);
  } catch (error) {
    throw new OperatorError(`cannot keep data in ${home} (${describeError(error)}). Check SLOTLINE_HOME.`);
  }
  let link = await attach(layout, notify);
  let left = false;

  async function replaceLostKeepers() {
    while (!left) {
      await link.closed;
      // The pause also lets a system shutdown, which signals every process, reach this one.
      if (!left) await sleep(500);
      if (!left) link = await attach(layout, notify).catch(() => link);
    }
    link.socket.end();
  }
  const watching = replaceLostKeepers();

  return {
    // Read each time, because a restarted server moves if another program has taken its port.
    get url() {
      return ownerUrl(readAccess(layout));
    },
    get siteUrl() {
      return siteUrl(readAccess(layout));
    },
    async leave() {
      left = true;
      link.socket.end();
      await watching;
      await link.closed;
    },
  };
}
