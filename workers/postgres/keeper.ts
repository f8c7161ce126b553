// The process that owns a home's private Postgres. Each command holds a connection to it, and the system
// closes that connection however the command ends. The keeper runs Postgres while any is open.
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { describeError } from "#workers/runtime/exit.ts";
import { type KeeperMessage, linkToKeeper } from "./keeper-link.ts";
import { clusterLayout, clusterName } from "./layout.ts";
import { refillReserve, spendReserveIfFull } from "./reserve.ts";
import { type Server, startServer } from "./server.ts";

const layout = clusterLayout(process.argv[2]);
const name = clusterName(layout);
const commands = new Set<Socket>();
const waiting = new Set<Socket>();
/** Commands that have said goodbye. The last is held until Postgres has stopped, so that it can exit after. */
const leaving = new Set<Socket>();
let terminated = false;

function tellWaiting(message: KeeperMessage) {
  for (const socket of waiting) socket.write(`${JSON.stringify(message)}\n`);
  if (!("notice" in message)) waiting.clear();
}

function welcome(socket: Socket) {
  commands.add(socket);
  waiting.add(socket);
  const forget = () => {
    commands.delete(socket);
    waiting.delete(socket);
    leaving.add(socket);
  };
  socket.on("end", forget).on("error", forget).resume().write(`${name}\n`);
}

/** Starts listening, unless another keeper got there first. */
async function claimCluster(): Promise<boolean> {
  spendReserveIfFull(layout);
  const release = await lock(layout.folder, {
    lockfilePath: join(layout.folder, "keeper.lock"),
    stale: 10_000,
    retries: { retries: 300, factor: 1, minTimeout: 100 },
  });
  try {
    if (await linkToKeeper(layout)) return false;
    const listener = createServer({ allowHalfOpen: true }, welcome).listen(0, "127.0.0.1");
    await once(listener, "listening");
    rmSync(layout.keeperPort, { force: true });
    writeFileSync(layout.keeperPort, String((listener.address() as AddressInfo).port));
    return true;
  } finally {
    await release();
  }
}

async function keep() {
  let server: Server | undefined;
  // The command that started this process counts from the outset, until it has connected or died.
  while (!terminated && (commands.size > 0 || process.connected)) {
    for (const socket of leaving) socket.end();
    leaving.clear();
    if (commands.size > 0 && !server?.isRunning()) {
      server = await startServer(layout, (notice) => tellWaiting({ notice })).catch(async (error) => {
        tellWaiting({ error: describeError(error) });
        await sleep(1000);
        return undefined;
      });
    }
    if (server?.isRunning()) tellWaiting({ ready: true });
    refillReserve(layout);
    await sleep(50);
  }
  await server?.stop();
}

const report = (message: KeeperMessage) => new Promise((sent) => process.send?.(message, sent));

try {
  const claimed = await claimCluster();
  await report({ ready: true });
  if (claimed) {
    process.on("SIGTERM", () => {
      terminated = true;
    });
    // A command that arrives while Postgres is stopping finds its connection closed, and starts a new keeper.
    await keep();
    rmSync(layout.keeperPort, { force: true });
  }
} catch (error) {
  await report({ error: describeError(error) });
}
process.exit();
