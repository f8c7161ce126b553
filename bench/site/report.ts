export interface Measurement {
  work: string;
  value: number;
  unit: "s" | "ms" | "GB" | "x" | "errors" | "shift" | "a second" | "kB";
  /** The most that `value` may be. */
  target?: number;
  /** The least that `value` may be. */
  least?: number;
  peakMb?: number;
  targetMb?: number;
}

function isMissed({
  value,
  target = Infinity,
  least = -Infinity,
  peakMb = 0,
  targetMb = Infinity,
}: Measurement): boolean {
  return !(least <= value && value <= target && peakMb <= targetMb);
}

/** Prints a row of a Markdown table as soon as it is known, since a run takes minutes. */
export function startReport(title: string): (measurement: Measurement) => void {
  console.log(`\n## ${title}\n\n| Work | Measured | Peak memory | Target | |\n|---|---|---|---|---|`);
  return (measurement) => {
    const { work, value, unit, target, least, peakMb, targetMb } = measurement;
    const goal = [
      least && `at least ${least} ${unit}`,
      target !== undefined && `${target} ${unit}`,
      targetMb && `${targetMb} MB`,
    ].filter(Boolean);
    const met = targetMb && !peakMb ? "met; memory not measured" : "met";
    const verdict = isMissed(measurement) ? "MISSED" : goal.length > 0 ? met : "";
    const memory = peakMb ? `${Math.round(peakMb)} MB` : "";
    console.log(
      `| ${work} | ${Number(value.toPrecision(3))} ${unit} | ${memory} | ${goal.join(", ")} | ${verdict} |`,
    );
    if (isMissed(measurement)) process.exitCode = 1;
  };
}

export type Report = ReturnType<typeof startReport>;
