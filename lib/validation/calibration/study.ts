import { groups, sort } from "d3-array";
import { listWords } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import { type Situation, STRENGTHS, STRENGTHS_OF, type Strength } from "#lib/hockey/strength.ts";
import { HEADLINE_VARIANT, VARIANTS, type Variant } from "#lib/xg/variants.ts";
import { NEEDS_OUT_OF_SAMPLE, type Study } from "../study.ts";
import { estimateFields, seasonField } from "../words.ts";
import type { Dimension } from "./dimensions.ts";
import { type Band, type Course, type Judgement, judgeCourse, judgeSlices, mergeBands } from "./judge.ts";
import { type SeasonTallies, sumTallies, tallySeason } from "./tally.ts";
import { verdictOf } from "./verdict.ts";
import { periodWords, sampleWords } from "./words.ts";

/** The shots and values in question. A null season is all of them. */
export interface Scope {
  season: Season | null;
  strength: Strength;
  variant: Variant;
}

export type Total = Scope & Judgement;

export interface Slice extends Judgement {
  dimension: Dimension;
  key: string;
  label: string;
  bands: Band[];
}

export interface Desk {
  bands: Band[];
  slices: Slice[];
  /** For a single season. */
  course: Course | null;
}

/** A desk for each scope that has shots, under `deskField`. */
export type CalibrationReport = { totals: Total[] } & { [field: `desk ${string}`]: Desk | undefined };

export function deskField({ season, strength, variant }: Scope): `desk ${string}` {
  return `desk ${season} ${strength} ${variant}`;
}

function partsOf({ situations }: SeasonTallies, strength: Strength) {
  return (Object.keys(STRENGTHS_OF) as Situation[]).flatMap((situation) =>
    STRENGTHS_OF[situation].includes(strength) ? (situations[situation] ?? []) : [],
  );
}

function deskOf(
  seasons: readonly SeasonTallies[],
  { season, strength, variant }: Scope,
  family: number,
): Desk {
  const parts = seasons.flatMap((tallies) => partsOf(tallies, strength));
  const tallied = parts.flatMap(({ slices }) => slices);
  const bandsOf = (some: typeof tallied) => mergeBands(sumTallies(some.map(({ bands }) => bands[variant])));
  const slices = groups(tallied, ({ dimension }) => dimension)
    .map(([, own]) => groups(own, ({ key }) => key).map(([, same]) => ({ ...same[0], bands: bandsOf(same) })))
    // A dimension with one slice would only repeat the total.
    .filter((own) => own.length > 1)
    .flatMap((own) => own.sort((a, b) => a.order - b.order || a.label.localeCompare(b.label, "en")));
  const judgements = judgeSlices(slices.map(({ bands }) => bands));
  const days = () => sumTallies(parts.map(({ days }) => days[variant]));
  return {
    bands: bandsOf(tallied.filter(({ dimension }) => dimension === "season")),
    slices: slices.map(({ order, ...slice }, at) => ({ ...slice, ...judgements[at] })),
    course: season === null ? null : judgeCourse(seasons[0].dates, days(), family),
  };
}

/**
 * The same shots can stand in several views, which allow for different numbers of checks: a season is a total,
 * and also a slice of all seasons. They keep their total's verdict, or else that of the view with fewest slices.
 */
function shareVerdicts(totals: readonly Judgement[], desks: readonly Desk[]): void {
  const slices = sort(desks, (desk) => desk.slices.length).flatMap((desk) => desk.slices);
  const alike = groups(
    [...totals, ...slices],
    ({ shots, goals, xg }) => `${shots} ${goals} ${xg.toFixed(5)}`,
  );
  for (const [, [{ standing, oddBand }, ...same]] of alike)
    for (const judgement of same) Object.assign(judgement, { standing, oddBand });
}

function calibrationReport(all: readonly SeasonTallies[]): CalibrationReport {
  const report: CalibrationReport = { totals: [] };
  const periods = [
    ...all.map((one) => ({ season: one.season, seasons: [one] })),
    { season: null, seasons: all },
  ];
  const cells = periods.flatMap((period) =>
    STRENGTHS.filter((strength) => period.seasons.some((one) => partsOf(one, strength).length > 0)).map(
      (strength) => ({ ...period, strength }),
    ),
  );
  for (const variant of VARIANTS) {
    const scopes = cells.map(({ season, strength }) => ({ season, strength, variant }));
    const desks = scopes.map((scope, at) => deskOf(cells[at].seasons, scope, cells.length));
    const totals = judgeSlices(desks.map(({ bands }) => bands));
    shareVerdicts(totals, desks);
    totals.forEach((judgement, at) => {
      report.totals.push({ ...scopes[at], ...judgement });
      report[deskField(scopes[at])] = desks[at];
    });
  }
  return report;
}

function scopeFields({ season, strength, variant }: Scope) {
  return { season: seasonField(season), strength, variant };
}

/** As every download gives a judgement. */
export function judgementFields(judgement: Judgement) {
  const { shots, goals, xg, gap, standing } = judgement;
  const verdict = verdictOf(judgement).label;
  return { shots, goals, xg, ...estimateFields("gap", gap), verdict, standing };
}

export const calibrationStudy: Study<CalibrationReport> = {
  id: "calibration",
  title: "Calibration, slice by slice",
  version: 2,
  async run(inputs) {
    const seasons = await inputs.eachSeason(async (season) =>
      tallySeason(inputs, season, await inputs.shots(season)),
    );
    const scored = seasons.filter(({ dates }) => dates.length > 0);
    return scored.length > 0 ? calibrationReport(scored) : NEEDS_OUT_OF_SAMPLE;
  },
  tables(report) {
    const desks = report.totals.map((scope) => ({ scope, ...report[deskField(scope)] }));
    const slicesOf = (variant: Variant) =>
      desks
        .filter(({ scope }) => scope.variant === variant)
        .flatMap(({ scope, slices = [] }) =>
          slices.map((slice) => ({
            ...scopeFields(scope),
            by: slice.dimension,
            slice: slice.label,
            ...judgementFields(slice),
          })),
        );
    return {
      totals: report.totals.map((total) => ({ ...scopeFields(total), ...judgementFields(total) })),
      reliability: desks.flatMap(({ scope, bands = [] }) =>
        bands.map(({ from, to, shots, goals, xg }) => ({
          ...scopeFields(scope),
          from,
          to,
          shots,
          goals,
          xg,
        })),
      ),
      ...Object.fromEntries(VARIANTS.map((variant) => [`slices_${variant}`, slicesOf(variant)])),
    };
  },
  finding({ totals }) {
    const [latest] = totals
      .filter(
        ({ season, strength, variant }) =>
          season !== null && strength === "all" && variant === HEADLINE_VARIANT,
      )
      .slice(-1);
    const { tone, label, text } = verdictOf(latest);
    const off = totals
      .filter(({ variant, standing }) => variant === HEADLINE_VARIANT && standing === "off")
      .filter((total) => total !== latest)
      .map(sampleWords);
    const elsewhere = off.length > 0 ? ` It is off for ${listWords(off)}.` : "";
    return { tone, label, text: `In ${periodWords(latest.season)}, ${text}${elsewhere}` };
  },
};
