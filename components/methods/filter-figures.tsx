import { range } from "d3-array";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { Note } from "#components/layout/note.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { ScrollRegion } from "#components/table/scroll-region.tsx";
import { estimateCells, estimateColumn } from "#components/validation/columns.ts";
import { walkVariance } from "#lib/ekf/filter.ts";
import { ORIGINAL_SETTINGS } from "#lib/ekf/original-settings.ts";
import { type FilterSettings, ROLES, type Role, type RoleSettings } from "#lib/ekf/settings.ts";
import { formatCount, formatDate, formatNumber } from "#lib/format/format.ts";
import { addDays } from "#lib/hockey/days.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { gapOf } from "#lib/validation/calibration/judge.ts";
import type { ConstantsId, ConstantsReport } from "#lib/validation/methods/constants-study.ts";
import type { FilterReport } from "#lib/validation/methods/filter-study.ts";
import { listSeasons } from "#lib/validation/words.ts";
import { FEWEST_GOALS_DUE } from "./findings.ts";
import { constant, estimateWords } from "./words.ts";

export const ROLE_NAMES: Record<Role, string> = { shooter: "Shooters", goalie: "Goalies" };

const ROLE_SETTINGS: Record<keyof RoleSettings, string> = {
  priorMean: "A newcomer's mean",
  priorVariance: "A newcomer's variance",
  walkVariance: "Variance added per shot, q",
  offseasonBump: "Variance added per summer",
  summerCarry: "Share carried through a summer",
  trackingBoost: "Extra per shot when tracking begins, h",
  ageingStrength: "Share of the ageing curve applied",
};

type SettingRow = [label: string, read: (filter: FilterSettings) => number];

const roleRows = (role: Role) =>
  (Object.keys(ROLE_SETTINGS) as (keyof RoleSettings)[]).map(
    (name): SettingRow => [ROLE_SETTINGS[name], (filter) => filter[role][name]],
  );

const SETTING_ROWS: Record<Role, SettingRow[]> = {
  shooter: [
    ...roleRows("shooter"),
    ["Weight of the power-play role, a", ({ usage }) => usage.powerPlayWeight],
    ["Playing defence, d", ({ usage }) => usage.defence],
  ],
  goalie: roleRows("goalie"),
};

export function SettingsTables({ filter }: { filter: FilterSettings }) {
  return ROLES.map((role) => (
    <ScrollRegion key={role} label={`The filter's constants for ${role}s`} className="max-w-[42rem]">
      <table className="prose-table">
        <thead>
          <tr>
            <th scope="col">{ROLE_NAMES[role]}</th>
            <th scope="col">This release</th>
            <th scope="col">Original</th>
          </tr>
        </thead>
        <tbody>
          {SETTING_ROWS[role].map(([label, read]) => (
            <tr key={label}>
              <td>{label}</td>
              <td>{constant(read(filter))}</td>
              <td>{constant(read(ORIGINAL_SETTINGS))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  ));
}

const CONSTANTS_NAMES: Record<ConstantsId, string> = {
  release: "This release",
  original: "Original",
  unboosted: "Original, no boost",
};

/** Log loss is shown per this many shots, so that the differences are whole numbers. */
const LOSS_SHOTS = 100_000;

export function ConstantsFigures({ results }: ConstantsReport) {
  const own = results.filter(({ constants }) => constants === "release");
  const lost = own.filter(({ season, gain }) =>
    results.some((one) => one.season === season && one.gain > gain),
  );
  return (
    <>
      <IntervalFigure
        id="constants"
        title={
          lost.length === 0
            ? "This release's constants forecast best in every season"
            : `The original constants forecast better in ${listSeasons(lost)}`
        }
        subtitle="How much of a shooter's estimate showed up in the shots that followed"
        note="Lines show the likely range (95%). The better forecast is the one that saves more log loss, in the table below."
        label="The shooters' forward slope by season"
        x={{ label: "Slope: 1 is the right size", format: "decimal2" }}
        references={[{ x: 1 }]}
        rows={results.map(({ season, constants, slopes }) => ({
          label: seasonLabel(season),
          series: CONSTANTS_NAMES[constants],
          ...slopes.shooter,
        }))}
      />
      <DataTable
        id="constants"
        label="The filter under each set of constants"
        columns={[
          { id: "season", label: "Season", detail: "constants" },
          {
            id: "gain",
            label: "Log loss saved",
            format: "decimal1",
            definition: `By adding shooters and goalies to xG, per ${formatNumber(LOSS_SHOTS)} shots. More is better.`,
          },
          estimateColumn("shooter", "Shooter slope"),
          estimateColumn("goalie", "Goalie slope"),
        ]}
        rows={results.map(({ season, constants, slopes, gain }) => ({
          season: seasonLabel(season),
          constants: CONSTANTS_NAMES[constants],
          gain: gain * LOSS_SHOTS,
          ...estimateCells(slopes),
        }))}
      />
    </>
  );
}

export function NewcomerWords({ report }: { report: FilterReport }) {
  const sentences = ROLES.map((role) => {
    const { newcomers } = report[role];
    if (newcomers.xg < FEWEST_GOALS_DUE)
      return `Checking where ${role}s start needs a second season with more new ones.`;
    const gap = gapOf(newcomers);
    const verdict = clearSign(gap) === 0 ? "is within luck" : "counts against where they start";
    return `On ${formatCount(newcomers.shots, "shot")} ${role === "shooter" ? "by" : "against"} ${role}s in their first season, goals differed from fully adjusted xG by ${estimateWords(gap, "signedPercent1")}, which ${verdict}.`;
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
    const date = addDays(trackingStart, days);
    return { x: date, y: walkVariance(filter, role, { date, trackingStart }) / filter[role].walkVariance };
  };
  return (
    <LineFigure
      id="boost"
      title={`On ${formatDate(trackingStart)}, ${boosted[0]}s' estimates loosened ${formatNumber(multiple(boosted[0], 0).y)} times as fast as usual`}
      subtitle="Variance added per shot, as a multiple of the usual amount, under this release"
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
  );
}
