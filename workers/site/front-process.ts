// The site: the front, and under it the renderers, which end with it. It runs in the folder of the site's build.
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { openDatabase } from "#lib/db/connect.ts";
import { queryEdition } from "#lib/db/edition.ts";
import { EXIT_WITH_PARENT } from "#workers/launcher/children.ts";
import { supervise } from "#workers/launcher/supervise.ts";
import { createLog } from "#workers/runtime/log.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { forkTypeScript } from "#workers/runtime/typescript-process.ts";
import { createFront } from "./front.ts";
import type { Renderer } from "./upstream.ts";

const DATABASE_WAIT_MS = 10_000;

const { HOST, PORT, DATABASE_URL = "", SITE_PROCESSES } = readSettings();
const log = createLog();

function keepRenderer(): Renderer {
  const events = new EventEmitter();
  const nextPort = async (): Promise<number> => (await once(events, "port"))[0];
  let port = nextPort();
  const start = () =>
    forkTypeScript("workers/site/renderer-process.ts", [], {
      env: { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
      execArgv: EXIT_WITH_PARENT,
    }).once("message", function (this: EventEmitter, listening) {
      events.emit("port", listening);
      this.once("exit", () => {
        port = nextPort();
      });
    });
  supervise("renderer", start, log, new AbortController().signal);
  return () => port;
}

const all = Array.from({ length: SITE_PROCESSES }, keepRenderer);
const heavy = all.slice(0, Math.ceil(all.length / 3));
const light = all.length > 1 ? all.slice(heavy.length) : all;
const db = openDatabase(DATABASE_URL, {
  max: 1,
  query_timeout: DATABASE_WAIT_MS,
  connectionTimeoutMillis: DATABASE_WAIT_MS,
});
await Promise.all(all.map((renderer) => renderer()));
createServer(createFront({ renderers: { light, heavy }, queryEdition: () => queryEdition(db), log })).listen(
  PORT,
  HOST,
);
