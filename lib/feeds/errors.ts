import { getSystemErrorMap } from "node:util";
import { z } from "zod";
import type { LeagueId } from "#lib/hockey/league.ts";

export interface SetAsideFile {
  path: string;
  cause: string;
  league?: LeagueId;
  gameId?: number;
}

/** A file that cannot be used. The message is its cause, in words for the operator. */
export class FeedError extends Error {
  constructor(cause: string) {
    // A cause may quote the file, and is bound for terminals and Postgres.
    super(cause.replace(/[\p{Cc}\p{Cs}]/gu, " "));
  }
}

/** A reply that asking again would not change. */
export class Refused extends FeedError {}

/** A sound file about a game that does not count: preseason, or not finished. */
export class SkippedGame extends Error {}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
};

/** What is wrong with a field, as the end of a sentence. */
function faultOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined || issue.input === null) return "is missing";
  if (issue.code === "invalid_type") return `is not ${KINDS[issue.expected] ?? "a set of named fields"}`;
  if (issue.code === "too_big" && issue.origin === "array") return `has more than ${issue.maximum} entries`;
  if (issue.code === "too_big" && issue.origin === "string")
    return `has more than ${issue.maximum} characters`;
  if (issue.code === "too_small" && (issue.origin === "array" || issue.origin === "string"))
    return "is empty";
  if (typeof issue.input === "object") return "has a form that the feed never gives";
  return `cannot be ${JSON.stringify(issue.input).slice(0, 60)}`;
}

/** Checks outside data, and names the first field that is wrong. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(json, { error: faultOf });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new FeedError(`not a valid ${what}: ${field ? `its field ${field}` : "it"} ${issue?.message}`);
}

/** A caught error, if it is a file's or a feed's fault. Any other is thrown again. */
export function feedFault(error: unknown): FeedError {
  if (error instanceof FeedError) return error;
  throw error;
}

/** Runs `work`, and hands a bad file's cause to `refuse` in place of throwing. */
export function unlessRefused<T>(
  work: () => T,
  refuse: (cause: string, error: FeedError) => void,
): T | undefined {
  try {
    return work();
  } catch (error) {
    const fault = feedFault(error);
    refuse(fault.message, fault);
    return undefined;
  }
}

export function unlessRefusedAsync<T>(work: () => Promise<T>, refuse: (cause: string) => void) {
  return work().catch((error) => void refuse(feedFault(error).message));
}

const DISK_FAULTS = ["ENOSPC", "EDQUOT", "EROFS"];

/**
 * What to throw for an error met while reading a file: `damaged` stands in for a library's own words.
 * A full disk is no fault of the file's, so that error is given back.
 */
export function refusalOf(error: unknown, damaged = "cannot be read"): Error {
  const { code = "", errno = 0, syscall } = error as NodeJS.ErrnoException;
  if (error instanceof FeedError || DISK_FAULTS.includes(code)) return error as Error;
  return new FeedError(syscall ? `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}` : damaged);
}

export function expectGame<Parsed extends { id: number }>(parsed: Parsed, gameId: number): Parsed {
  if (parsed.id !== gameId) throw new FeedError(`named for game ${gameId}, but holds game ${parsed.id}`);
  return parsed;
}
