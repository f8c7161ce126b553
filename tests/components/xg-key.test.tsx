import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { XgKey } from "#components/board/xg-key.tsx";
import { metricsFor } from "#lib/boards/catalogue.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";

function keyFor(ids, variant = undefined) {
  const columns = metricsFor("skaters", LEAGUES.nhl).filter(({ id }) => ids.includes(id));
  return renderToStaticMarkup(<XgKey columns={columns} variant={variant} />);
}

test("a table says whose talent each of its xG columns allows for", () => {
  expect(keyFor(["goals", "ixg", "gax", "xgf"])).toMatch(
    /In ixG and GAx, .* an average shooter against the goalie in net\. In xGF, .* the player who took it/,
  );
  expect(keyFor(["ixg", "xgf"], "unadjusted")).toMatch(/In ixG and xGF, .* against an average goalie/);
  expect(keyFor(["goals", "cf"])).toBe("");
});
