import { sum } from "d3-array";
import { beforeAll, describe, expect, test } from "vitest";
import { readRivalValues } from "#lib/db/rivals/queries.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { studyInputs } from "#lib/db/studies/study-inputs.ts";
import { auc } from "#lib/stats/auc.ts";
import { calibrationError } from "#lib/stats/calibration-error.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import { addTallies } from "#lib/validation/calibration/tally.ts";
import { forwardSlope } from "#lib/validation/methods/constants-study.ts";
import { tallyRows } from "#lib/validation/methods/tally-rows.ts";
import { COUNTING_RIVALS } from "#lib/xg/rivals/registry.ts";
import { rowsWhere } from "#lib/xg/shot-columns.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { describePublished } from "#tests/support/real-data.ts";

function scores(shots, variant) {
  const xg = shots.map((shot) => Number(shot[`xg_${variant}`]));
  const goals = shots.map((shot) => Number(shot.goal));
  return {
    auc: auc(xg, goals),
    logLoss: logLoss(xg, goals),
    calibrationError: calibrationError(xg, goals),
    bias: Math.abs(sum(goals) / sum(xg) - 1),
  };
}

describePublished("the model", ({ url, read }) => {
  /** Read as an analyst would, through the command, so that the whole chain is what is judged. */
  async function exportShots(league, season) {
    const { stdout } = await runCli(["export", "shots", "--league", league, "--season", season], {
      DATABASE_URL: url,
    });
    return csvRows(stdout);
  }

  describe("on the NHL's 2023-24", () => {
    let attempts;
    const modelled = (strength) =>
      attempts.filter(
        (shot) =>
          shot.kind === "modelled" &&
          shot.game_type === "regular" &&
          (!strength || shot.strength === strength),
      );
    beforeAll(async () => {
      attempts = await exportShots("nhl", "2023-24");
    });

    test("gives every attempt all four values", () => {
      expect(attempts).toHaveLength(114_839 + 7_690);
      const isValued = (shot) =>
        VARIANTS.every((variant) => shot[`xg_${variant}`] > 0 && shot[`xg_${variant}`] < 1);
      expect(attempts.filter((shot) => !isValued(shot))).toEqual([]);
    });

    test("is accurate at 5v5, and not so accurate that it must be reading the clock", () => {
      const unadjusted = scores(modelled("5v5"), "unadjusted");
      expect(unadjusted.auc).toBeGreaterThanOrEqual(0.78);
      expect(unadjusted.auc).toBeLessThan(0.789);
      expect(unadjusted.logLoss).toBeLessThanOrEqual(0.1958);
      expect(unadjusted.calibrationError).toBeLessThanOrEqual(0.003);
    });

    test("is calibrated once shooters and goalies are included", () => {
      const all = scores(modelled(), "fully_adj");
      expect(all.calibrationError).toBeLessThanOrEqual(0.003);
      expect(all.bias).toBeLessThanOrEqual(0.02);
      expect(scores(modelled("5v5"), "fully_adj").bias).toBeLessThanOrEqual(0.03);
      expect(scores(modelled("5v4"), "fully_adj").bias).toBeLessThanOrEqual(0.05);
    });
  });

  describe("on every NHL season", () => {
    let seasons;
    beforeAll(async () => {
      seasons = await read(async (view) => {
        const inputs = studyInputs(view, await listScoredGames(view.db, view.snapshot.id));
        const bySeason = new Map();
        for (const season of inputs.seasons) bySeason.set(season, await inputs.shots(season));
        return bySeason;
      });
    });

    test.each([2020, 2022, 2023])("has talent of the right size in the season from %i", (season) => {
      const { shooterTalent, xg, goal } = seasons.get(season);
      expect(Math.abs(forwardSlope(shooterTalent, xg.fully_adj, goal).value - 1)).toBeLessThanOrEqual(0.25);
      expect(logLoss(xg.unadjusted, goal) - logLoss(xg.fully_adj, goal)).toBeGreaterThanOrEqual(0.00015);
    });

    const starts = [0, 5, 10, 15, 20, 25, 30, 35, 40, 50, 60];
    test.each([
      ...starts.map((from, band) => [
        `${from} ft on`,
        ({ distance }, row) => distance[row] >= from && distance[row] < (starts[band + 1] ?? 999),
      ]),
      ["behind the net", ({ x }, row) => x[row] > 89],
    ])("is not clearly off from %s", (_, holds) => {
      const tally = [...seasons.values()]
        .map((shots) =>
          tallyRows(
            shots.goal,
            rowsWhere(shots, (row) => holds(shots, row)),
            (row) => shots.xg.fully_adj[row],
          ),
        )
        .reduce(addTallies);
      expect(clearSign(gapOf(tally))).toBe(0);
    });
  });

  test("beats all eight counting models on the PWHL's 2025-26", async () => {
    const shots = (await exportShots("pwhl", "2025-26")).filter(({ kind }) => kind === "modelled");
    const ours = scores(shots, "unadjusted");
    expect(ours.auc).toBeGreaterThanOrEqual(0.72);

    const { byRival } = await read((view) => readRivalValues(view, 2025), "pwhl");
    const goals = shots.map(({ goal }) => Number(goal));
    expect(COUNTING_RIVALS).toHaveLength(8);
    for (const { id } of COUNTING_RIVALS) {
      const values = byRival.get(id).filter((value) => !Number.isNaN(value));
      expect(values).toHaveLength(goals.length);
      expect(ours.logLoss, id).toBeLessThan(logLoss(values, goals));
    }
  });
});
