import { DANGER } from "#lib/totals/chances.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { define, SHARE, share, type Wording } from "../definition.ts";

const BANDS = {
  hd: { name: "High", range: `of ${DANGER.high} or more` },
  md: { name: "Medium", range: `from ${DANGER.medium} up to ${DANGER.high}` },
  ld: { name: "Low", range: `under ${DANGER.medium}` },
};
type Band = keyof typeof BANDS;

const ENDS = {
  f: { word: "for", whose: "team's", verb: "scored", good: "high", subjects: ["skaters", "teams"] },
  a: { word: "against", whose: "opponents'", verb: "allowed", good: "low", subjects: SUBJECTS },
} as const;

export function dangerMetrics({ valued }: Wording) {
  const shotsIn = (band: Band) => `${valued} with an unadjusted xG ${BANDS[band].range}`;

  const own = <B extends Band>(band: B) => ({
    id: `i${band}` as const,
    label: `i${band.toUpperCase()}`,
    name: `Own ${BANDS[band].name.toLowerCase()}-danger chances`,
    definition: `The skater's own ${shotsIn(band)}.`,
    formula: "count of such shots",
  });

  const chances = (band: Band) =>
    Object.entries(ENDS).map(([end, { word, whose, good, subjects }]) => ({
      id: `${band}${end as keyof typeof ENDS}` as const,
      label: `${band}${end}`.toUpperCase(),
      name: `${BANDS[band].name}-danger chances ${word}`,
      definition: `The ${whose} ${shotsIn(band)}; for a player, while on the ice.`,
      formula: "count of such shots",
      good,
      subjects,
    }));

  const goals = (band: "hd" | "md") =>
    Object.entries(ENDS).map(([end, { word, verb, good, subjects }]) => ({
      id: `${band}g${end as keyof typeof ENDS}` as const,
      label: `${band}g${end}`.toUpperCase(),
      name: `${BANDS[band].name}-danger goals ${word}`,
      definition: `Goals ${verb} on ${BANDS[band].name.toLowerCase()}-danger chances; for a player, while on the ice.`,
      formula: "count of such goals",
      good,
      subjects,
    }));

  return define(
    "danger",
    ["skaters"],
    [
      own("hd"),
      own("md"),
      { ...own("ld"), value: (s) => s.iff - s.ihd - s.imd },
      ...chances("hd"),
      {
        id: "hdf_pct",
        label: "HDF%",
        name: "High-danger share",
        definition: "The team's share of all high-danger chances; for a player, while on the ice.",
        formula: "HDF / (HDF + HDA)",
        ...SHARE,
        subjects: ENDS.f.subjects,
        value: (s) => share(s.hdf, s.hda),
      },
      ...goals("hd"),
      ...chances("md"),
      ...goals("md"),
      ...chances("ld"),
    ],
  );
}
