// The one source of a calibration verdict's words: for badges, headlines, charts, downloads and the API.

import { formatCount, formatDate, formatNumber } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { Finding } from "../study.ts";
import { intervalWords } from "../words.ts";
import { type Band, type Course, FINE_WITHIN, type Judgement, type Standing } from "./judge.ts";
import { bandWords, gapWords, periodWords, strengthWords } from "./words.ts";

export const BADGES: Record<Standing, Pick<Finding, "tone" | "label">> = {
  fine: { tone: "good", label: "Fine" },
  fine_in_total: { tone: "warn", label: "Fine in total" },
  off: { tone: "bad", label: "Off" },
  lean: { tone: "neutral", label: "A lean" },
  no_clear_fault: { tone: "neutral", label: "No clear fault" },
  too_few: { tone: "neutral", label: "Too few shots" },
};

export interface CalibrationVerdict extends Finding {
  /** Completes a headline that begins "Power-play xG for 2023-24". */
  ruling: string;
}

function oddBandWords(band: Band): string {
  const [rated, scored] = [band.xg, band.goals].map((part) => formatNumber(part / band.shots, "percent1"));
  return `Be careful quoting single shots rated ${bandWords(band)}: they averaged ${rated}, and ${scored} went in.`;
}

export function verdictOf({ standing, gap, goals, xg, shots, oddBand }: Judgement): CalibrationVerdict {
  const side = gap.value > 0 ? "low" : "high";
  const range = intervalWords(gap, "signedPercent0");
  const reach = `${formatNumber(Math.ceil(100 * Math.max(-gap.low, gap.high)))}%`;
  const pinned = `Allowing for luck, the total is right to within ${reach}.`;
  const words: Record<Standing, { label?: string; ruling: string; meaning: string }> = {
    fine: { ruling: "is safe to print", meaning: pinned },
    fine_in_total: { ruling: "is safe to print as a total", meaning: pinned },
    off: {
      label: `Off: xG too ${side}`,
      ruling: `is not safe to print as it stands: goals ran ${gapWords(gap.value)} it`,
      meaning: `That is more than luck explains: xG runs ${side} here.`,
    },
    lean: {
      label: `A lean: xG ${side}`,
      ruling: `leans ${side}, but is not clearly off`,
      meaning: `The true gap looks to be from ${range}. Among this many checks, luck makes a few gaps like that.`,
    },
    no_clear_fault: {
      ruling: `shows no clear fault, but could be out by up to ${reach}`,
      meaning: `Luck explains that. The true gap could be anywhere from ${range}, so we cannot promise that it is within ${formatNumber(FINE_WITHIN, "percent0")}.`,
    },
    too_few: {
      ruling: "rests on too few shots to say whether it is safe to print",
      meaning: "So few shots can neither show a fault nor rule one out.",
    },
  };
  const { label = BADGES[standing].label, ruling, meaning } = words[standing];
  // On a handful of shots, a gap in percent is only noise.
  const against = standing === "too_few" ? "" : `, ${gapWords(gap.value)} the forecast`;
  const counted = `${formatCount(shots, "shot")} worth ${formatNumber(xg, xg < 100 ? "decimal1" : "integer")} xG brought ${formatCount(goals, "goal")}${against}.`;
  const text = [counted, meaning, oddBand && oddBandWords(oddBand)].filter(Boolean).join(" ");
  return { tone: BADGES[standing].tone, label, ruling, text };
}

/** Whether a season's xG at one strength can be printed. */
export function headlineOf(total: Judgement & { season: Season | null; strength: Strength }): string {
  return `${strengthWords(total.strength)} xG for ${periodWords(total.season)} ${verdictOf(total).ruling}`;
}

/** What some slices of one kind come to: "3 of 11 distance bands are off". */
export function slicesTitle(slices: readonly Pick<Judgement, "standing">[], noun: string): string {
  const count = (...wanted: Standing[]) => slices.filter(({ standing }) => wanted.includes(standing)).length;
  const [off, leaning, few] = [count("off"), count("lean"), count("too_few")];
  const all = slices.length;
  if (off > 0) return `${off} of ${formatCount(all, noun)} ${off === 1 ? "is" : "are"} off`;
  if (count("fine") === all) return `Every ${noun} is fine`;
  if (count("fine", "fine_in_total") === all) return `Every ${noun} is fine in total`;
  if (few === all) return `Too few shots to judge any one ${noun}`;
  const none = `No ${noun} is clearly off`;
  if (leaning > 0)
    return `${none}, though ${leaning} of ${all} ${leaning === 1 ? "leans" : "lean"} high or low`;
  return few > 0 ? `${none}; ${few} of ${all} ${few === 1 ? "has" : "have"} too few shots to say` : none;
}

const IN_STEP = "Goals kept in step with xG through the season";
const COURSE_TITLES: Record<Standing, string> = {
  fine: IN_STEP,
  fine_in_total: IN_STEP,
  off: "Goals and xG drew clearly apart",
  lean: "Goals and xG drew apart, though luck could explain it",
  no_clear_fault: "Luck could explain the swings between goals and xG",
  too_few: "On so few shots, luck could explain the swings between goals and xG",
};

export function courseVerdict({ days, widest, strayed }: Course, { standing }: Judgement) {
  const { goals, xg, date } = days[widest];
  const apart = `${formatNumber(Math.abs(goals - xg), "decimal1")} ${goals > xg ? "ahead of" : "behind"} xG`;
  return {
    title: strayed ? "Goals strayed further from xG than luck explains" : COURSE_TITLES[standing],
    text: `At the widest, on ${formatDate(date)}, goals were ${apart}.`,
  };
}
