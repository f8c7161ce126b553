import { range } from "d3-array";
import { LineChart } from "#components/charts/line-chart.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Note } from "#components/layout/note.tsx";
import { ScrollRegion } from "#components/table/scroll-region.tsx";
import { walkVariance } from "#lib/ekf/filter.ts";
import { type FilterSettings, ROLES, type Role, type RoleSettings } from "#lib/ekf/settings.ts";
import { DAY_MS } from "#lib/hockey/days.ts";
import { formatCount, formatDate, formatNumber } from "#lib/metrics/format.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import type { FilterReport } from "#lib/validation/methods/filter-study.ts";
import { FEWEST_GOALS_DUE } from "./findings.ts";
import { constant, estimateWords } from "./words.ts";

export const ROLE_NAMES: Record<Role, string> = { shooter: "Shooters", goalie: "Goalies" };

const SETTINGS: Record<keyof RoleSettings, string> = {
  priorMean: "A newcomer's mean",
  priorVariance: "A newcomer's variance",
  walkVariance: "Variance added per shot, q",
  offseasonBump: "Variance added per summer",
  trackingBoost: "Extra per shot when tracking begins, h",
  ageingStrength: "Share of the ageing curve applied",
};

export function SettingsTable({ filter }: { filter: FilterSettings }) {
  return (
    <ScrollRegion label="The filter's settings" className="max-w-[42rem]">
      <table className="prose-table">
        <thead>
          <tr>
            <th scope="col">Setting, in log odds</th>
            {ROLES.map((role) => (
              <th key={role} scope="col">
                {ROLE_NAMES[role]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(SETTINGS) as (keyof RoleSettings)[]).map((name) => (
            <tr key={name}>
              <td>{SETTINGS[name]}</td>
              {ROLES.map((role) => (
                <td key={role}>{constant(filter[role][name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}

export function NewcomerWords({ report, filter }: { report: FilterReport; filter: FilterSettings }) {
  const sentences = ROLES.map((role) => {
    const { newcomers } = report[role];
    if (newcomers.xg < FEWEST_GOALS_DUE)
      return `Checking the prior for ${role}s needs a second season with more new ones.`;
    const gap = gapOf(newcomers);
    const assumed = Math.expm1(role === "shooter" ? filter[role].priorMean : -filter[role].priorMean);
    const fits = gap.low <= assumed && assumed <= gap.high;
    return `On ${formatCount(newcomers.shots, "shot")} ${role === "shooter" ? "by" : "against"} ${role}s in their first season, goals differed from xG by ${estimateWords(gap, "signedPercent1")}. The prior assumes about ${formatNumber(assumed, "signedPercent0")}, which ${fits ? "fits" : "these games contradict"}.`;
  });
  return <p>{sentences.join(" ")}</p>;
}

export function BoostFigure({
  filter,
  trackingStart,
}: {
  filter: FilterSettings;
  trackingStart: string | null;
}) {
  const boosted = ROLES.filter((role) => filter[role].trackingBoost > 0 && filter[role].walkVariance > 0);
  if (trackingStart === null)
    return <Note>This league has had no such change, so the boost never applies.</Note>;
  if (boosted.length === 0)
    return <Note>This release sets the boost to zero, so estimates cross that day at their usual pace.</Note>;
  const multiple = (role: Role, days: number) => {
    const date = new Date(Date.parse(trackingStart) + days * DAY_MS).toISOString().slice(0, 10);
    return { x: date, y: walkVariance(filter, role, { date, trackingStart }) / filter[role].walkVariance };
  };
  return (
    <Figure
      title={`On ${formatDate(trackingStart)}, ${boosted[0]}s' estimates loosened ${formatNumber(multiple(boosted[0], 0).y)} times as fast as usual`}
      subtitle="Variance added per shot, as a multiple of the usual amount, under this release"
    >
      <LineChart
        label="The boost's decay"
        height={240}
        x={{ format: "date" }}
        y={{ label: "Multiple of the usual", format: "decimal1", zero: true }}
        series={boosted.map((role) => ({
          label: ROLE_NAMES[role],
          dashed: role === "goalie",
          points: range(31).map((step) => multiple(role, Math.round((step * filter.boostDays) / 5))),
        }))}
      />
    </Figure>
  );
}
