import type { LegendEntry } from "./frame.ts";

/** For drawings that have no legend of their own, such as marks on the rink. */
export function Legend({ entries }: { entries: readonly (LegendEntry & { hollow?: boolean })[] }) {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 font-sans text-xs">
      {entries.map(({ label, color, hollow }) => (
        <li key={label} className="flex items-center gap-1.5">
          <svg aria-hidden="true" width={11} height={11}>
            <circle
              cx={5.5}
              cy={5.5}
              r={4.5}
              fill={hollow ? "none" : color}
              stroke={color}
              strokeWidth={1.25}
            />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

/** The key to a sequential or diverging scale: its steps, with a word at each end. */
export function ColorRamp({ colors, from, to }: { colors: readonly string[]; from: string; to: string }) {
  const step = 16;
  return (
    <p className="flex items-center gap-2 font-sans text-xs text-muted">
      <span>{from}</span>
      <svg aria-hidden="true" width={colors.length * step} height={10} className="shrink-0">
        {colors.map((color, i) => (
          <rect key={color} x={i * step} width={step} height={10} fill={color} />
        ))}
      </svg>
      <span>{to}</span>
    </p>
  );
}
