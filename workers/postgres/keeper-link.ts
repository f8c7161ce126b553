import { existsSync, readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { type ClusterLayout, clusterName } from "./layout.ts";

/** After greeting a command with the cluster's name, the keeper sends these, one to a line. */
export type KeeperMessage = { notice: string } | { error: string } | { ready: true };

export interface KeeperLink {
  socket: Socket;
  closed: Promise<void>;
}

const GREETING_TIMEOUT_MS = 15_000;

/** Connects to the cluster's keeper, or gives nothing when none is running. */
export function linkToKeeper(
  layout: ClusterLayout,
  onMessage: (message: KeeperMessage) => void = () => {},
): Promise<KeeperLink | undefined> {
  const port = existsSync(layout.keeperPort) && Number(readFileSync(layout.keeperPort, "utf8"));
  if (!port) return Promise.resolve(undefined);
  const name = clusterName(layout);
  const socket = connect({ host: "127.0.0.1", port, timeout: GREETING_TIMEOUT_MS });
  socket.on("timeout", () => socket.destroy()).on("error", () => {});
  const closed = new Promise<void>((resolve) => socket.once("close", () => resolve()));
  const lines = createInterface({ input: socket }).on("error", () => {});
  return new Promise((resolve) => {
    closed.then(() => resolve(undefined));
    lines.once("line", (greeting) => {
      // A killed keeper leaves its port behind, and another program may have it by now.
      if (greeting !== name) return socket.destroy();
      socket.setTimeout(0);
      lines.on("line", (line) => onMessage(JSON.parse(line)));
      resolve({ socket, closed });
    });
  });
}
