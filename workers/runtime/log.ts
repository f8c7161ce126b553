import { isatty } from "node:tty";
import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import { readSettings } from "./settings.ts";

/** Logs to standard error: sentences on a terminal, JSON lines anywhere else. */
export function createLog(): Logger {
  // Written at once, so that lines appear in the middle of work that holds the event loop.
  const destination = isatty(2)
    ? pretty({
        destination: 2,
        sync: true,
        translateTime: "SYS:HH:MM:ss",
        include: "time,level,err",
      })
    : pino.destination({ dest: 2, sync: true });
  return pino(
    {
      level: readSettings().LOG_LEVEL,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    destination,
  );
}
