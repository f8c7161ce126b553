import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "#lib/stats/random.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { expectSameAsFreshLoad, slowReplies } from "./support/address.ts";
import { api } from "./support/api.ts";
import { settled, visit } from "./support/pages.ts";
import { test } from "./support/test.ts";

const SEED = Number(process.env.WALK_SEED ?? 1);
const ROUNDS = isQuickRun ? 2 : 3;
const STEPS_A_ROUND = 5;

const firstOf = async (request, table, field, count = 1) =>
  (await api(request, `${table}?limit=${count}`)).map((row) => row[field]);

const PAGES = {
  skaters: () => "skaters",
  teams: () => "teams",
  rankings: () => "rankings",
  lines: () => "lines",
  together: () => "together",
  ratings: () => "ratings",
  awards: () => "awards",
  games: () => "games",
  standings: () => "standings",
  odds: () => "odds",
  playoffs: () => "playoffs",
  "cool-off": () => "cool-off",
  calibration: () => "calibration",
  projections: () => "projections",
  talent: () => "talent",
  models: () => "validation/models",
  compare: async (request) => `compare?players=${await firstOf(request, "skaters", "player_id", 4)}`,
  "team comparison": async (request) => `compare?teams=${await firstOf(request, "teams", "team", 3)}`,
  player: async (request) => `players/${await firstOf(request, "skaters", "player_id")}`,
  team: async (request) => `teams/${await firstOf(request, "teams", "team")}`,
  game: async (request) => `games/${await firstOf(request, "games", "game_id")}`,
};
const IN_A_QUICK_RUN = ["skaters"];

/** Runs in the browser, so that no reply can replace a control between finding it and using it. */
function useAnyControl(draws) {
  const pick = (items) => items[Math.floor(draws.pop() * items.length)];
  for (const details of document.querySelectorAll("main details")) details.open = true;
  const kinds = [
    "select",
    "select",
    "input[type=date], input[type=number]",
    "input[type=checkbox], button.chip",
    "th button",
  ]
    .map((selector) => [...document.querySelectorAll(`main :is(${selector})`)])
    .filter((controls) => controls.length > 0);
  const control = pick(pick(kinds));
  const name = (control.labels?.[0] ?? control).textContent;
  // A heading shows its definition while it has the focus.
  if (control.matches("select, input")) control.focus();
  else document.activeElement.blur();
  if (control.matches("button, [type=checkbox]")) {
    control.click();
    return `click ${name}`;
  }
  const typed = { date: ["2022-01-15", "2022-11-20", "2023-12-01", ""], number: ["50", "200", "-5", ""] };
  const value = pick(typed[control.type] ?? [...control.options].map((option) => option.value));
  // React takes no notice of a value set through the element's own property.
  Reflect.set(Object.getPrototypeOf(control), "value", value, control);
  control.dispatchEvent(new Event(control.matches("select") ? "change" : "input", { bubbles: true }));
  return `set ${name} to "${value}"`;
}

async function travel(direction) {
  if (!(direction === "back" ? navigation.canGoBack : navigation.canGoForward)) return `no way ${direction}`;
  const arrived = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  history[direction]();
  await arrived;
  return direction;
}

for (const [index, [name, pathOf]] of Object.entries(PAGES).entries()) {
  if (isQuickRun && !IN_A_QUICK_RUN.includes(name)) continue;

  test(`after random choices, Backs and reloads, the ${name} page equals a fresh load of its address`, async ({
    page,
    request,
  }) => {
    test.slow();
    const [random, delays] = [0, 1].map((stream) => seededRandom(SEED * 100 + index * 2 + stream));
    await visit(page, `/demo/${await pathOf(request)}`);
    await slowReplies(page, () => delays() * 500);
    const steps = [];
    const change = async () =>
      steps.push(
        await page.evaluate(
          useAnyControl,
          [0, 1, 2].map(() => random()),
        ),
      );
    for (let round = 0; round < ROUNDS; round++) {
      // Something to go back to.
      await change();
      await settled(page);
      for (let step = 0; step < STEPS_A_ROUND; step++) {
        const draw = random();
        if (draw < 0.6) await change();
        else if (draw < 0.92) steps.push(await page.evaluate(travel, draw < 0.85 ? "back" : "forward"));
        else {
          await settled(page);
          await page.reload();
          await settled(page);
          steps.push("reload");
        }
        await sleep(random() ** 2 * 600);
      }
      await expectSameAsFreshLoad(page, `Seed ${SEED}: ${steps.join("; ")}`);
    }
    await page.unrouteAll({ behavior: "ignoreErrors" });
  });
}
