import { least } from "d3-array";
import { seriesColor } from "#components/charts/colors.ts";
import { IntervalFigure, LineFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Note } from "#components/layout/note.tsx";
import type { Offseason } from "#lib/ekf/offseason.ts";
import { ROLES, type Role } from "#lib/ekf/settings.ts";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { familyZ } from "#lib/stats/normal.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import { AGE_BANDS, type FilterReport } from "#lib/validation/methods/filter-study.ts";
import { periodLabel } from "#lib/validation/words.ts";
import { ROLE_NAMES } from "./filter-figures.tsx";
import { FEWEST_GOALS_DUE, slopeVerdict } from "./findings.ts";
import { estimateWords } from "./words.ts";

export function AgeingFigure({ offseason }: { offseason: Offseason | undefined }) {
  const points = ROLES.flatMap((role) => offseason?.ageing[role].map((point) => ({ role, ...point })) ?? []);
  const steepest = least(points, ({ drift }) => drift);
  if (!offseason || !steepest || points.every(({ drift }) => drift === 0)) {
    return (
      <Note>
        No drift has been applied yet. A curve needs two finished seasons of players whose birth dates are
        known.
      </Note>
    );
  }
  return (
    <LineFigure
      id="ageing"
      title={
        steepest.drift < 0
          ? `Age bites hardest for ${steepest.role}s of ${steepest.age}, who lose ${formatNumber(-steepest.drift, "percent1")} a summer`
          : "So far, no age shows a decline"
      }
      subtitle={`The drift applied to each estimate before ${seasonLabel(offseason.season)}, by age on 1 October`}
      note="The curves bend back toward zero at ages with few players, which is caution and not a late revival."
      label="One summer's drift by age"
      height={300}
      x={{ label: "Age", format: "integer" }}
      y={{ label: "Change in talent, log odds", format: "signed3", zero: true }}
      references={[{ y: 0 }]}
      series={ROLES.map((role) => ({
        label: ROLE_NAMES[role],
        points: offseason.ageing[role].map(({ age, drift }) => ({ x: age, y: roundTo(drift, 5) })),
      }))}
    />
  );
}

export function AgeCheckFigure({ report }: { report: FilterReport }) {
  const cells = AGE_BANDS.flatMap((label, band) =>
    ROLES.map((role) => ({ label, role, tally: report[role].ages[band] })),
  );
  const shown = cells.filter(({ tally }) => tally.xg >= FEWEST_GOALS_DUE);
  if (shown.length === 0) return <Note>This check needs players' birth dates, and too few are loaded.</Note>;
  const off = shown.filter(({ tally }) => clearSign(gapOf(tally, familyZ(shown.length))) !== 0);
  return (
    <IntervalFigure
      id="age-check"
      title={
        off.length === 0
          ? "No age group is off by more than luck explains"
          : `The model is off for ${listWords(off.map(({ role, label }) => `${role}s aged ${label}`))}`
      }
      subtitle="Goals against xG with both players included, all seasons"
      note="Lines show the likely range (95%). To the right, more goals went in than forecast."
      label="Goals against xG by age"
      x={{ label: "Goals above or below xG", format: "signedPercent1" }}
      references={[{ x: 0 }]}
      rows={shown.map(({ label, role, tally }) => ({ label, series: ROLE_NAMES[role], ...gapOf(tally) }))}
    />
  );
}

/** With no talent in any estimate there is nothing to draw a line through. */
function slopedRoles(report: FilterReport): Role[] {
  return ROLES.filter((role) => Number.isFinite(report[role].slopes[0]?.slope.value));
}

export function SlopeWords({ report }: { report: FilterReport }) {
  const roles = slopedRoles(report);
  if (roles.length === 0)
    return <Note>This check needs two consecutive seasons with players who appeared in both.</Note>;
  return roles.map((role) => {
    const [{ players, slope }] = report[role].slopes;
    return (
      <p key={role}>
        For {role}s, over {formatCount(players, "player-season")}, the slope is{" "}
        {estimateWords(slope, "decimal2")}. {slopeVerdict(slope)}
      </p>
    );
  });
}

export function SlopeFigures({ report }: { report: FilterReport }) {
  const roles = slopedRoles(report);
  if (roles.length === 0) return <SlopeWords report={report} />;
  const colorOf = (role: Role) => seriesColor(ROLES.indexOf(role));
  const overall = (role: Role) => report[role].slopes[0];
  return (
    <>
      <SlopeWords report={report} />
      <div className="grid grid-cols-1 gap-x-10 gap-y-10 md:grid-cols-2">
        {roles.map((role) => (
          <ScatterFigure
            id={`${role}-slope`}
            key={role}
            title={`${ROLE_NAMES[role]} showed ${formatNumber(Math.max(0, overall(role).slope.value), "percent0")} of their forecast edge the next season`}
            subtitle={`Goals ${role === "shooter" ? "scored" : "saved"} beyond xG, with players in groups by forecast`}
            note="Bars show the likely range (95%)."
            label={`${ROLE_NAMES[role]}' next season against the forecast`}
            height={320}
            diagonal="As forecast"
            x={{ label: "Forecast from last season", format: "signedPercent1" }}
            y={{ label: "What happened", format: "signedPercent1" }}
            series={[
              {
                label: ROLE_NAMES[role],
                color: colorOf(role),
                joined: true,
                points: report[role].groups.map(({ forecast, realised: { value, low, high } }) => ({
                  x: forecast,
                  y: value,
                  low,
                  high,
                })),
              },
            ]}
          />
        ))}
      </div>
      <IntervalFigure
        id="slope-by-season"
        title="How much of the forecast came true, season by season"
        subtitle="Each season's results against the estimates at the end of the season before"
        note="Lines show the likely range (95%)."
        label="The next-season slope by season"
        x={{ label: "Slope: 1 is as forecast, 0 is no signal", format: "decimal2" }}
        references={[{ x: 0 }, { x: 1 }]}
        rows={roles.flatMap((role) =>
          report[role].slopes.map(({ season, slope }) => ({
            label: periodLabel(season),
            series: ROLE_NAMES[role],
            color: colorOf(role),
            ...slope,
          })),
        )}
      />
    </>
  );
}
