import { expect, test } from "vitest";
import { explainsItself } from "#workers/runtime/exit.ts";

test.each([
  ["Connection terminated unexpectedly", true],
  ["timeout exceeded when trying to connect", true],
  ["Cannot read properties of undefined", false],
])("a lost database needs no stack trace, and a bug does: %s", (message, expected) => {
  expect(explainsItself(new Error("Failed query", { cause: new Error(message) }))).toBe(expected);
});
