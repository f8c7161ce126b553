const MINUS = "−";

function formatter(digits: number, options: Intl.NumberFormatOptions = {}) {
  const intl = new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
    ...options,
  });
  return (value: number) => intl.format(value).replace("-", MINUS);
}

const signed = { signDisplay: "exceptZero" } as const;
const percent = { style: "percent" } as const;
const decimal3 = formatter(3);

const FORMATTERS = {
  integer: formatter(0),
  decimal1: formatter(1),
  decimal2: formatter(2),
  decimal3,
  decimal4: formatter(4),
  decimal5: formatter(5),
  signed0: formatter(0, signed),
  signed1: formatter(1, signed),
  signed2: formatter(2, signed),
  signed3: formatter(3, signed),
  signed4: formatter(4, signed),
  percent0: formatter(0, percent),
  percent1: formatter(1, percent),
  percent2: formatter(2, percent),
  signedPercent0: formatter(0, { ...percent, ...signed }),
  signedPercent1: formatter(1, { ...percent, ...signed }),
  /** A save percentage as hockey writes it: `.915`. */
  save: (value: number) => decimal3(value).replace(/^0/, ""),
  /** Minutes as `18:42`. */
  clock: (minutes: number) => {
    const seconds = Math.round(minutes * 60);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  },
};

/** The percent formats take a fraction: 0.5 is 50%. */
export type NumberFormat = keyof typeof FORMATTERS;

/** A value that does not exist, such as a rate over no ice time, shows as a dash. */
export function formatNumber(value: number | null | undefined, format: NumberFormat = "integer"): string {
  return typeof value === "number" && Number.isFinite(value) ? FORMATTERS[format](value) : "–";
}

const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en-US", { timeZone: "UTC", ...options });

const DATE_STYLES = {
  full: dateFormat({ month: "short", day: "numeric", year: "numeric" }),
  day: dateFormat({ month: "short", day: "numeric" }),
  month: dateFormat({ month: "short", year: "numeric" }),
  weekday: dateFormat({ weekday: "long", month: "long", day: "numeric", year: "numeric" }),
};

/** A calendar day (`YYYY-MM-DD`, or its UTC time), the same in every time zone. */
export function formatDate(date: string | number, style: keyof typeof DATE_STYLES = "full"): string {
  return DATE_STYLES[style].format(new Date(date));
}

const EASTERN_TIME = dateFormat({ timeZone: "America/New_York", timeStyle: "short" });

/** `7:30 PM ET`, as North American leagues give a game's start. */
export function formatEasternTime(time: string): string {
  return `${EASTERN_TIME.format(new Date(time))} ET`;
}

/** `1 game`, `1,312 games`. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** `3rd`. */
export function formatOrdinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

/** `Florida's`, `Rangers'`. */
export function possessive(name: string): string {
  return `${name}'${name.endsWith("s") ? "" : "s"}`;
}

const LIST = new Intl.ListFormat("en-GB");

/** `a, b and c`. */
export function listWords(items: readonly string[]): string {
  return LIST.format(items);
}

/** For the start of a sentence. */
export function upperFirst(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For the inside of a sentence. */
export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

const MOMENT = dateFormat({ dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

/** `Jan 2, 2027, 09:30 UTC`. */
export function formatMoment(moment: Date): string {
  return `${MOMENT.format(moment)} UTC`;
}
