import type { ReactNode } from "react";
import { Link } from "#components/layout/link.tsx";
import type { Side } from "#lib/hockey/game.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { SIDE_COLORS, VISITORS_FIRST } from "./shot-words.ts";

interface Props {
  sideOf(side: Side): { name: string; href: string | null; chance: number; detail: ReactNode };
}

/** Both sides over one bar, split by their chances of winning. */
export function ChanceBar({ sideOf }: Props) {
  const sides = VISITORS_FIRST.map((side) => ({ side, ...sideOf(side) }));
  return (
    <div>
      <div className="grid grid-cols-2 gap-4">
        {sides.map(({ side, name, href, chance }) => (
          <div key={side} className={`flex flex-col justify-between ${side === "home" ? "text-right" : ""}`}>
            <p className="text-sm font-semibold">
              {href ? (
                <Link href={href} className="quiet-link">
                  {name}
                </Link>
              ) : (
                name
              )}
            </p>
            <p
              className="font-serif text-2xl font-semibold tabular-nums"
              style={{ color: SIDE_COLORS[side] }}
            >
              {formatChance(chance)}
            </p>
          </div>
        ))}
      </div>
      <div className="relative mt-1.5 flex h-3 gap-0.5">
        {sides.map(({ side, chance }) => (
          <span
            key={side}
            style={{ width: `${(100 * chance).toFixed(1)}%`, background: SIDE_COLORS[side] }}
          />
        ))}
        <span className="absolute -inset-y-1 left-1/2 w-px bg-ink" />
      </div>
      <div className="mt-2 flex justify-between gap-4 text-xs text-muted tabular-nums">
        {sides.map(({ side, detail }) => (
          <p key={side} className={side === "home" ? "text-right" : undefined}>
            {detail}
          </p>
        ))}
      </div>
    </div>
  );
}
