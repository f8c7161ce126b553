import { z } from "zod";
import { parseSeason } from "#lib/hockey/season.ts";

/** A query string, Next's `searchParams`, or a command's options. */
export type Params = URLSearchParams | Record<string, string | string[] | boolean | number | undefined>;

/** A parameter that cannot be used. The message completes a sentence that begins with its name. */
export class FilterError extends Error {
  constructor(
    readonly parameter: string,
    readonly problem: string,
  ) {
    super(`${parameter} ${problem}`);
  }
}

const lowerCase = (value: unknown) => (typeof value === "string" ? value.toLowerCase() : value);

/** One of `values`, in any case. */
export function choice<const Values extends readonly string[]>(values: Values) {
  const known = (text: unknown) => values.find((value) => lowerCase(value) === lowerCase(text)) ?? text;
  return z.preprocess(known, z.enum(values, `must be one of ${values.join(", ")}`));
}

export function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

export const flag = z.stringbool("must be true or false");
export const idParam = wholeNumber(0, 2 ** 31 - 1);

const DATE_ERROR = "must be a date such as 2024-01-31";
export const dateParam = z.iso.date(DATE_ERROR).refine((date) => date >= "1900", DATE_ERROR);

export const seasonParam = z.string().transform((text, context) => {
  const season = parseSeason(text);
  if (season === null) context.addIssue("must be a season such as 2023-24");
  return season ?? z.NEVER;
});

/** Each parameter's distinct values. A blank one, as a form sends for an untouched field, is absent. */
function givenValues(params: Params): Map<string, Set<string>> {
  const given = new Map<string, Set<string>>();
  for (const [name, values] of params instanceof URLSearchParams ? params : Object.entries(params)) {
    for (const value of [values ?? []].flat()) {
      const text = String(value).trim();
      if (text !== "") given.set(name, (given.get(name) ?? new Set()).add(text));
    }
  }
  return given;
}

/** The strict reading: throws a `FilterError` for the first parameter that is unknown, repeated or wrong. */
export function parseParams<Schema extends z.ZodObject>(schema: Schema, params: Params): z.output<Schema> {
  const input: Record<string, string> = {};
  for (const [name, values] of givenValues(params)) {
    if (!Object.hasOwn(schema.shape, name)) {
      throw new FilterError(name, `does not apply here; these do: ${Object.keys(schema.shape).join(", ")}`);
    }
    if (values.size > 1) throw new FilterError(name, "is given more than once");
    [input[name]] = values;
  }
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new FilterError(String(path[0]), input[String(path[0])] === undefined ? "is required" : message);
}

export type OnRefused = (name: string, problem: string) => void;

/** The forgiving reading: whatever makes no sense takes its default. Every field must have one, or be optional. */
export function readParams<Schema extends z.ZodObject>(
  schema: Schema,
  params: Params,
  onRefused?: OnRefused,
): z.output<Schema> {
  const input: Record<string, string | undefined> = {};
  for (const [name, values] of givenValues(params)) {
    if (!Object.hasOwn(schema.shape, name)) continue;
    input[name] = [...values].findLast((value) => schema.shape[name].safeParse(value).success);
    if (input[name] === undefined)
      onRefused?.(name, schema.shape[name].safeParse([...values][0]).error.issues[0].message);
  }
  return schema.parse(input);
}
