import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { readSettings, settingsSchema } from "#workers/runtime/settings.ts";

const { web, worker } = load(readFileSync("compose.yaml", "utf8")).services;
const SET_BY_THE_IMAGE = ["SLOTLINE_HOME", "HOST", "PORT"];

/** A service's settings, as Compose would fill them in from a shell. */
function settingsOf({ environment }, shell) {
  const fill = (text) => text.replace(/\$\{(\w+)(?::-)?\}/g, (_, name) => shell[name] ?? "");
  return readSettings(
    Object.fromEntries(Object.keys(environment).map((name) => [name, fill(environment[name])])),
  );
}

test("compose.yaml passes on every setting that the image does not fix, and nothing else", () => {
  const { DATABASE_URL, ...passed } = { ...web.environment, ...worker.environment };
  const settings = Object.keys(settingsSchema.shape).filter(
    (name) => name !== "DATABASE_URL" && !SET_BY_THE_IMAGE.includes(name),
  );
  expect(passed).toEqual(Object.fromEntries(settings.map((name) => [name, `\${${name}:-}`])));
  expect(Object.keys(worker.environment)).toEqual(
    expect.arrayContaining(settings.filter((name) => name.startsWith("SLOTLINE_"))),
  );
  for (const name of SET_BY_THE_IMAGE) expect(readFileSync("Dockerfile", "utf8")).toContain(` ${name}=`);
});

test("the PWHL's key reaches the worker alone, and what is not set keeps its default", () => {
  const shell = { POSTGRES_PASSWORD: "secret", SLOTLINE_PWHL_KEY: "0123456789abcdef" };
  const usual = readSettings({ DATABASE_URL: "postgres://slotline:secret@postgres/slotline" });
  expect(settingsOf(worker, shell)).toEqual({ ...usual, SLOTLINE_PWHL_KEY: shell.SLOTLINE_PWHL_KEY });
  expect(settingsOf(web, shell)).toEqual(usual);
});
