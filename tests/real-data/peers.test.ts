import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { toCsv } from "#lib/format/csv.ts";
import { shots as shotTable } from "#lib/site/tables/shots.ts";
import { peerShotStudy } from "#lib/validation/peers/shot-study.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import { factsDisagree } from "#lib/validation/peers/words.ts";
import { describePublished, REAL_DATA } from "#tests/support/real-data.ts";
import { exportGameTable } from "#workers/exports/exporter.ts";

const python = which.sync("python3", { nothrow: true });

describePublished("other sites' published numbers", ({ read }) => {
  const reportOf = (study) => read(async (view) => (await queryStudy(view, study)).report);

  test.skipIf(!python)(
    "the shot study agrees with an independent script run on the export",
    { timeout: 180_000 },
    async () => {
      const folder = mkdtempSync(join(tmpdir(), "slotline-peers-"));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      await read(async (view) => {
        const { columns, batches } = await exportGameTable(shotTable)(view, { season: "2023-24" });
        const header = columns.map(({ name }) => name);
        const rows = [];
        // The script reads none of the later columns.
        for await (const batch of batches) rows.push(...batch.map((row) => row.slice(0, 15)));
        writeFileSync(join(folder, "shots.csv"), toCsv(header.slice(0, 15), rows));
      });
      const printed = execFileSync(
        python,
        [join(REAL_DATA, "../checks/shots.py"), join(folder, "shots.csv")],
        { encoding: "utf8" },
      );
      const { states } = (await reportOf(peerShotStudy)).comparisons.find(({ season }) => season === 2023);
      const models = { moneypuck: "peer", xg_unadjusted: "unadjusted", xg_fully_adj: "fully_adj" };
      const computed = ["5v5", "5v4", "all"].flatMap((name) => {
        const { shots, goals, constantLoss, models: scores } = states.find(({ state }) => state === name);
        return Object.entries(models).map(([column, model]) => {
          const { auc, logLoss, calibrationError, xg } = scores.find(({ id }) => id === model);
          const gain = (constantLoss - logLoss) / (constantLoss - scores[0].logLoss);
          return `${name} ${column} ${shots} ${auc.toFixed(4)} ${logLoss.toFixed(5)} ${gain.toFixed(2)}x ${calibrationError.toFixed(4)} ${(goals / xg).toFixed(3)}`;
        });
      });
      expect(computed).toEqual(printed.trim().replace(/ +/g, " ").split("\n").slice(1));
    },
  );

  test("MoneyPuck's 2023-24 file stands out on the power play", async () => {
    const [{ suspect, advantage }] = (await reportOf(peerShotStudy)).powerPlay;
    expect(suspect).toBe(true);
    expect(advantage.auc.theirs).toBeCloseTo(0.88, 2);
    expect(advantage.bands.at(-1).theirs).toEqual({
      goals: expect.closeTo(0.199, 2),
      others: expect.closeTo(0.032, 2),
    });
  });

  test("every Natural Stat Trick name is matched, and 5v5 ixG per 60 correlates at 0.95 or better", async () => {
    const { matches, agreements } = await reportOf(peerTotalsStudy);
    const theirs = ({ source }) => source === "Natural Stat Trick";
    expect(matches.filter(theirs).map(({ rows, compared }) => [rows, compared])).toEqual([
      [771, 771],
      [924, 924],
    ]);
    const { measures, cuts } = agreements.filter(theirs).find(({ kind }) => kind === "individual");
    expect(measures[0].measure).toBe("ixg");
    expect(Math.min(measures[0].rates.value, ...cuts.map(({ correlation }) => correlation))).toBeGreaterThan(
      0.95,
    );
  });

  test("every team is matched in every season, and no table disagrees on plain counts", async () => {
    const { matches, agreements } = await reportOf(peerTotalsStudy);
    expect(matches.filter(({ kind }) => kind === "teams").flatMap(({ leftOut }) => leftOut)).toEqual([]);
    expect(agreements.length).toBeGreaterThan(20);
    expect(agreements.filter(factsDisagree)).toEqual([]);
  });
});
