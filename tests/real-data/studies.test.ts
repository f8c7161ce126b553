// The stored reports against the same figures worked out by Postgres's own statistics.

import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { resolveScope } from "#lib/db/totals/scope.ts";
import { queryStoredSums } from "#lib/db/totals/sums.ts";
import { dataStudy } from "#lib/validation/data-quality.ts";
import { leakStudy } from "#lib/validation/leak-audit.ts";
import { modelStudy } from "#lib/validation/model-table.ts";
import { predictionStudy } from "#lib/validation/prediction/study.ts";
import { talentStudy } from "#lib/validation/talent-forecast.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("studies of the NHL", ({ db, read }) => {
  const report = async (study) => (await read((view) => queryStudy(view, study))).report;
  const rowOf = async (query) => (await db.execute(query)).rows[0];
  const published = sql`snapshot_id = (select snapshot_id from published_snapshots where league = 'nhl')`;
  const modelled = sql`shots join scored_games using (snapshot_id, game_id) where ${published} and kind = 'modelled'`;

  /** Each team's 5v5 games of 2023-24, as a table for Postgres. */
  async function teamLines() {
    const sums = "seconds gf ga xga_goalie_adj xgf_unadjusted cf_score ca_score".split(" ");
    const parts = await read(async (view) =>
      queryStoredSums(view, {
        subject: "teams",
        scope: await resolveScope(view, { season: 2023, type: "regular" }),
        grain: "game",
        strength: "5v5",
        columns: Object.fromEntries(sums.map((sum) => [sum, sum])),
      }),
    );
    const rows = JSON.stringify(parts.map((part) => ({ ...part, team_id: part.teamId })));
    const columns = sql.raw(sums.map((sum) => `${sum} float8`).join());
    return sql`json_to_recordset(${rows}::json) as lines(team_id int, date date, ${columns})`;
  }

  test("the forward and single-game tests of 2023-24", async () => {
    const lines = await teamLines();
    const { halves, gameFits } = await report(predictionStudy);
    const forward = (side) =>
      Object.fromEntries(halves[side].forward.find(({ season }) => season === 2023).r);
    const wanted = await rowOf(sql`
        with played as (select *, row_number() over (partition by team_id order by date) <= 41 as early from ${lines}),
        halves as (
          select team_id, early, sum(xga_goalie_adj::float8) / sum(seconds) as xga, sum(ga::float8) / sum(seconds) as ga,
            sum(cf_score::float8) / sum(cf_score::float8 + ca_score) as corsi, sum(gf::float8) / sum(gf + ga) as share
          from played group by 1, 2)
        select corr(a.xga, b.ga) as defence, corr(a.corsi, b.share) as corsi
        from halves a join halves b on a.team_id = b.team_id and a.early and not b.early`);
    expect(forward("defence").goalie_adj).toBeCloseTo(wanted.defence, 8);
    expect(forward("share").corsi).toBeCloseTo(wanted.corsi, 8);
    const fit = gameFits.find(({ season, predictor }) => season === 2023 && predictor === "unadjusted");
    const line = await rowOf(
      sql`select regr_slope(gf, xgf_unadjusted) as slope, corr(gf, xgf_unadjusted) as r from ${lines}`,
    );
    expect(fit.slope.value).toBeCloseTo(line.slope, 8);
    expect(fit.r).toBeCloseTo(line.r, 8);
  });

  test("the model table's scores on the power play", async () => {
    const { shots, models } = (await report(modelStudy))["table 2023 pp"];
    const wanted = await rowOf(sql`
        select count(*)::int as shots, avg(-ln(abs(1 - goal::int - xg_fully_adj))) as loss
        from ${modelled} and season = 2023 and situation = 'pp'`);
    expect(shots).toBe(wanted.shots);
    expect(models.find(({ id }) => id === "fully_adj").logLoss).toBeCloseTo(wanted.loss, 10);
  });

  test("shooting percentage from 2022-23 to 2023-24, with no pair across the missing season", async () => {
    const pairs = (await report(talentStudy)).stability.filter(({ role }) => role === "shooter");
    expect(pairs.map(({ season }) => season)).toEqual([2018, 2019, 2022]);
    const wanted = await rowOf(sql`
        with busy as (
          select shooter_id, season, sum(goal::int)::float8 / sum(on_goal::int) as rate
          from ${modelled} and season >= 2022 group by 1, 2 having count(*) >= 100)
        select count(*)::int as players, corr(a.rate, b.rate) as r
        from busy a join busy b on a.shooter_id = b.shooter_id and b.season = a.season + 1`);
    expect(pairs[2].players).toBe(wanted.players);
    expect(pairs[2].percentage.value).toBeCloseTo(wanted.r, 10);
  });

  test("the clock leaks in 2023-24 alone", async () => {
    const { seasons } = await report(leakStudy);
    expect(seasons.filter(({ standing }) => standing === "leaks").map(({ season }) => season)).toEqual([
      2023,
    ]);
  });

  test("coverage is the archive's", async () => {
    const { seasons, missing } = await report(dataStudy);
    expect(missing).toEqual([2021]);
    expect(seasons[1]).toMatchObject({
      regular: 1082,
      playoffs: 86,
      shifts: { estimated: 954, none: 214 },
    });
  });
});
