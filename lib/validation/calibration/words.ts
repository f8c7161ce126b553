import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { formatCount, formatDate, formatNumber } from "#lib/metrics/format.ts";
import type { Finding } from "../study.ts";
import { type Band, type Course, FINE_WITHIN, type Judgement } from "./judge.ts";

/** As they stand before "xG". A shot at an empty net is not modelled, so `en` is the extra attacker. */
const STRENGTH_WORDS: Record<Strength, string> = {
  all: "All-situations",
  "5v5": "5-on-5",
  ev: "Even-strength",
  pp: "Power-play",
  pk: "Short-handed",
  en: "Extra-attacker",
};

export const strengthWords = (strength: Strength) => STRENGTH_WORDS[strength];

export function periodWords(season: Season | null): string {
  return season === null ? "all seasons" : seasonLabel(season);
}

const percent = (fraction: number) => formatNumber(Math.abs(fraction), "percent0");
const MARGIN = percent(FINE_WITHIN);

/** Goals against xG: "3.2% above". */
export function gapWords(gap: number): string {
  return `${formatNumber(Math.abs(gap), "percent1")} ${gap < 0 ? "below" : "above"}`;
}

export function bandWords({ from, to }: Pick<Band, "from" | "to">): string {
  const [low, high] = [from, to].map((edge) => Number((100 * edge).toFixed(1)));
  if (to === 1) return from === 0 ? "at any value" : `${low}% or more`;
  return from === 0 ? `under ${high}%` : `${low}% to ${high}%`;
}

function oddBandWords(band: Band): string {
  const [rated, scored] = [band.xg, band.goals].map((part) => formatNumber(part / band.shots, "percent1"));
  return `Be careful quoting single shots rated ${bandWords(band)}: they averaged ${rated}, and ${scored} went in.`;
}

/** The verdict on one slice. */
export function verdictOf({ standing, gap, goals, xg, shots, oddBand }: Judgement): Finding {
  const counted = `${formatCount(shots, "shot")} worth ${formatNumber(xg, xg < 100 ? "decimal1" : "integer")} xG brought ${formatCount(goals, "goal")}, ${gapWords(gap.value)} the forecast.`;
  const say = (tone: Finding["tone"], label: string, meaning: string): Finding => ({
    tone,
    label,
    text: [counted, meaning, oddBand && oddBandWords(oddBand)].filter(Boolean).join(" "),
  });
  if (standing === "off") {
    const side = gap.value > 0 ? "low" : "high";
    return say("bad", `Off: runs ${side}`, `That is more than luck explains: xG runs ${side} here.`);
  }
  if (standing === "unsure") {
    const range = `${formatNumber(gap.low, "signedPercent0")} to ${formatNumber(gap.high, "signedPercent0")}`;
    const meaning = `The true gap could be anywhere from ${range}, so these shots neither show a fault nor rule out one of ${MARGIN}.`;
    return say("neutral", "Too few shots to say", meaning);
  }
  const meaning = `Allowing for luck, the total is right to within ${formatNumber(Math.ceil(100 * Math.max(-gap.low, gap.high)))}%.`;
  return oddBand ? say("warn", "Fine in total", meaning) : say("good", "Fine", meaning);
}

/** Whether `subject` ("Power-play xG for 2023-24") can be printed. */
export function headlineOf(subject: string, { standing, gap, oddBand }: Judgement): string {
  if (standing === "off")
    return `${subject} is not safe to print as it stands: goals ran ${gapWords(gap.value)} it`;
  if (standing === "unsure") return `${subject} rests on too few shots to say whether it is safe to print`;
  return `${subject} is safe to print${oddBand ? " as a total" : ""}`;
}

export function courseVerdict({ days, widest, strayed }: Course, { standing }: Judgement): Finding {
  const { goals, xg, date } = days[widest];
  const text = `Goals were never more than ${formatNumber(Math.ceil(Math.abs(goals - xg)))} from xG, which is within luck`;
  if (strayed) {
    const apart = `${formatNumber(Math.abs(goals - xg))} ${goals > xg ? "ahead of" : "behind"} xG`;
    return {
      tone: "bad",
      label: "Strayed",
      text: `Goals were ${apart} by ${formatDate(date)}, more than luck explains`,
    };
  }
  if (standing === "fine") return { tone: "good", label: "Kept in step", text };
  const furthest = `Goals and xG were at most ${formatNumber(Math.ceil(Math.abs(goals - xg)))} apart`;
  return standing === "off"
    ? { tone: "bad", label: "Ended apart", text: furthest }
    : { tone: "neutral", label: "Too few shots to say", text };
}
