import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import { describeError } from "#workers/runtime/exit.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";

/** The address to visit. "Every interface" is not one, so loopback stands in for it. */
export function siteAddress(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

export async function assertCanListen(host: string, port: number): Promise<void> {
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error) => {
    throw new OperatorError(
      error.code === "EADDRINUSE"
        ? `port ${port} is in use. Stop the program that has it, or choose another with PORT=${port + 1}.`
        : `cannot listen on ${host}, port ${port} (${describeError(error)}). Check HOST and PORT.`,
    );
  });
  await once(server.close(), "close");
}
