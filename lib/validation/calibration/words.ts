import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { formatCount, formatDate, formatNumber } from "#lib/metrics/format.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Finding } from "../study.ts";
import { type Band, type Course, FINE_WITHIN, type Judgement, type Standing } from "./judge.ts";

/** As they stand before "xG". A shot at an empty net is not modelled, so `en` is the extra attacker. */
const STRENGTH_WORDS: Record<Strength, string> = {
  all: "All-situations",
  "5v5": "5-on-5",
  ev: "Even-strength",
  pp: "Power-play",
  pk: "Short-handed",
  en: "Extra-attacker",
};

export const STANDING_WORDS: Record<Standing, string> = {
  fine: "Fine",
  off: "Off",
  unsure: "Too few shots to say",
};

/** An unsure slice whose interval leaves out zero. */
export const LEAN_WORDS = "A lean, not yet clear";

export const strengthWords = (strength: Strength) => STRENGTH_WORDS[strength];

export function shotWords(strength: Strength): string {
  return strength === "all" ? "All shots at a goalie" : `${strengthWords(strength)} shots`;
}

export function periodWords(season: Season | null): string {
  return season === null ? "all seasons" : seasonLabel(season);
}

const percent = (fraction: number) => formatNumber(Math.abs(fraction), "percent0");
const MARGIN = percent(FINE_WITHIN);

/** Goals against xG: "3.2% above". */
export function gapWords(gap: number): string {
  if (roundTo(gap, 3) === 0) return "level with";
  return `${formatNumber(Math.abs(gap), "percent1")} ${gap < 0 ? "below" : "above"}`;
}

export function bandWords({ from, to }: Pick<Band, "from" | "to">): string {
  const [low, high] = [from, to].map((edge) => roundTo(100 * edge, 1));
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
    return say("bad", `Off: xG too ${side}`, `That is more than luck explains: xG runs ${side} here.`);
  }
  if (standing === "unsure") {
    const range = `${formatNumber(gap.low, "signedPercent0")} to ${formatNumber(gap.high, "signedPercent0")}`;
    const meaning =
      clearSign(gap) === 0
        ? `The true gap could be anywhere from ${range}, so these shots neither show a fault nor rule out one of ${MARGIN}.`
        : `The true gap looks to be from ${range}: a lean, but not one that stands out among everything checked here.`;
    return say("neutral", clearSign(gap) === 0 ? STANDING_WORDS.unsure : LEAN_WORDS, meaning);
  }
  const meaning = `Allowing for luck, the total is right to within ${formatNumber(Math.ceil(100 * Math.max(-gap.low, gap.high)))}%.`;
  return oddBand ? say("warn", "Fine in total", meaning) : say("good", "Fine", meaning);
}

/** Whether a season's xG at one strength can be printed. */
export function headlineOf({
  season,
  strength,
  standing,
  gap,
  oddBand,
}: Judgement & { season: Season | null; strength: Strength }): string {
  const subject = `${strengthWords(strength)} xG for ${periodWords(season)}`;
  if (standing === "off")
    return `${subject} is not safe to print as it stands: goals ran ${gapWords(gap.value)} it`;
  if (standing === "unsure") return `${subject} rests on too few shots to say whether it is safe to print`;
  return `${subject} is safe to print${oddBand ? " as a total" : ""}`;
}

/** What some slices of one kind come to: "3 of 11 distance bands are off". */
export function slicesTitle(slices: readonly (Judgement & { label: string })[], noun: string): string {
  const having = (wanted: Standing) => slices.filter(({ standing }) => standing === wanted);
  const [off, fine, unsure] = [having("off"), having("fine"), having("unsure")];
  const all = formatCount(slices.length, noun);
  if (off.length > 0) return `${off.length} of ${all} ${off.length === 1 ? "is" : "are"} off`;
  if (unsure.length === 0) return `Every ${noun} is fine`;
  const leaning = unsure.filter(({ gap }) => clearSign(gap) !== 0).length;
  if (leaning > 0)
    return `No ${noun} is clearly off, though ${leaning} of ${slices.length} ${leaning === 1 ? "leans" : "lean"} high or low`;
  if (fine.length === 0) return `Too few shots to judge any one ${noun}`;
  return `No ${noun} is clearly off; ${unsure.length} of ${slices.length} ${unsure.length === 1 ? "has" : "have"} too few shots to say`;
}

export function courseVerdict({ days, widest, strayed }: Course, { standing }: Judgement) {
  const { goals, xg, date } = days[widest];
  const apart = `${formatNumber(Math.abs(goals - xg), "decimal1")} ${goals > xg ? "ahead of" : "behind"} xG`;
  const text = `At the widest, on ${formatDate(date)}, goals were ${apart}.`;
  if (strayed) return { title: "Goals strayed further from xG than luck explains", text };
  const titles: Record<Standing, string> = {
    fine: "Goals kept in step with xG through the season",
    off: "Goals and xG ended the season apart",
    unsure: "On so few shots, luck could explain the swings between goals and xG",
  };
  return { title: titles[standing], text };
}
