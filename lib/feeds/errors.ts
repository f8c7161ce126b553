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

/** A sound file about a game that does not count: preseason, or not finished. */
export class SkippedGame extends Error {}

/** Checks outside data, and names the first field that is wrong. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new FeedError(`not a valid ${what}: ${field ? `${field}: ` : ""}${issue?.message}`);
}

/** Runs `work`, and hands a bad file's cause to `refuse` in place of throwing. */
export function unlessRefused<T>(work: () => T, refuse: (cause: string) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    refuse(error.message);
    return undefined;
  }
}

export function unlessRefusedAsync<T>(work: () => Promise<T>, refuse: (cause: string) => void) {
  return work().catch((error: unknown) =>
    unlessRefused<T>(() => {
      throw error;
    }, refuse),
  );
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
