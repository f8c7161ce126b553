import type { Logger } from "pino";
import type { Database } from "#lib/db/connect.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

/** One piece of long work, shown on standard error and on the site. */
export interface Progress {
  advance(steps?: number): void;
  finish(): void;
}

/** What every job is handed. */
export interface JobContext {
  db: Database;
  /** `SLOTLINE_HOME`, absolute. */
  home: string;
  log: Logger;
  progress(label: string, total: number, league?: LeagueId): Progress;
}
