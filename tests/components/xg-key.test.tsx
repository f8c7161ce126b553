import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { XgKey } from "#components/board/xg-key.tsx";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { metricsFor } from "#lib/metrics/catalogue.ts";

function keyFor(ids, variant = undefined) {
  const columns = metricsFor("skaters", LEAGUES.nhl).filter(({ id }) => ids.includes(id));
  return renderToStaticMarkup(<XgKey columns={columns} variant={variant} />);
}

test("a table says which xG it shows, and explains GAx only where the two stand together", () => {
  expect(keyFor(["goals", "ixg", "gax"])).toMatch(/allow for who was shooting.*not goals minus that figure/);
  expect(keyFor(["ixg"], "unadjusted")).toContain("rate the chances alone");
  expect(keyFor(["ixg"])).not.toContain("GAx");
  expect(keyFor(["goals", "gax"])).toBe("");
});
