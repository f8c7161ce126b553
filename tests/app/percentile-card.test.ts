import { expect, test } from "vitest";
import { PercentileFigure } from "#components/player/percentile-card.tsx";

test("a card's headline gives the overall standing, however good one bar is", () => {
  const rows = [
    { id: "ld_sv_pct", name: "Low-danger save percentage", value: 0.99, percentile: 89 },
    { id: "gsax_per_100", name: "Goals saved per 100 shots", value: -0.3, percentile: 37 },
  ];
  const card = { rows, count: 63, peers: "goalies", minToi: 0 };
  expect(PercentileFigure({ name: "Roy", card, games: "", estimated: false }).props.title).toBe(
    "Roy is ahead of 37% of goalies in goals saved per 100 shots",
  );
});
