import { isDatabaseAway } from "#lib/db/away.ts";
import { OperatorError } from "./operator-error.ts";

/** The exit code of a command that did its work, but has something to report. */
export const NEEDS_ATTENTION = 2;

/** The query builder wraps the driver's error in one that quotes the whole statement and its values. */
function rootCause(error: unknown): unknown {
  if (error instanceof OperatorError || !(error instanceof Error)) return error;
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error.cause === undefined ? error : rootCause(error.cause);
}

/** One line on what went wrong. */
export function describeError(error: unknown): string {
  const cause = rootCause(error);
  return cause instanceof Error ? cause.message : String(cause);
}

/** Refusals by the system or by Postgres explain themselves; anything else is a bug, and needs its trace. */
export function explainsItself(error: unknown): boolean {
  const cause = rootCause(error);
  if (!(cause instanceof Error)) return false;
  return cause instanceof OperatorError || "syscall" in cause || "severity" in cause || isDatabaseAway(cause);
}

function adviseOnLostDatabase(cause: string): string {
  const server = process.env.DATABASE_URL
    ? "Check the server at DATABASE_URL"
    : "The private one restarts by itself, and postgres/postgres.log in the home says why it stopped";
  return `Postgres is not available (${cause}). ${server}. Nothing is lost: run the same command again to finish.`;
}

/** What went wrong and, for a lost database, what to do. */
export function adviseOn(error: unknown): string {
  const cause = describeError(error);
  return isDatabaseAway(error) ? adviseOnLostDatabase(cause) : cause;
}

export function exitWithError(error: unknown): never {
  console.error(`slotline: ${adviseOn(error)}`);
  if (process.env.LOG_LEVEL === "debug" || !explainsItself(error)) console.error(error);
  process.exit(1);
}
