// One Next server, on a loopback port that it tells the front. It runs in the folder of the site's build.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { withVisit } from "./with-visit.ts";

const next: typeof import("next").default = createRequire(import.meta.url)("next");

// Idle connections stay open, so that none is closed here just as the front reuses it.
const server = createServer({ keepAliveTimeout: 0, requireHostHeader: false }).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address() as AddressInfo;
const app = next({ dir: process.cwd(), hostname: "127.0.0.1", port });
await app.prepare();
server.on("request", withVisit(app.getRequestHandler()));
process.send?.(port);
