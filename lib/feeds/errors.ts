import { z } from "zod";

/** A file that cannot be used. The message is its cause, in words for the operator. */
export class FeedError extends Error {}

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
