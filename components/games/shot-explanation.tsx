import { max } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { Link } from "#components/layout/link.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { type GameShot, valueSteps } from "#lib/totals/game-shots.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { describeParts, RESULT_WORDS, SIDE_COLORS, shooterOf, UNMODELLED, whenTaken } from "./shot-words.ts";

/** Which parts the reader's choice of expected goals leaves out. */
const LEFT_OUT: Record<Variant, string | null> = {
  unadjusted: "the shooter and the goalie",
  shooter_adj: "the goalie",
  goalie_adj: "the shooter",
  fully_adj: null,
};

/** A staircase: each bar runs from the chance before its part to the chance after. */
function Steps({ shot }: { shot: GameShot }) {
  const steps = valueSteps(shot);
  const words = describeParts(shot);
  const scale = 100 / (max(steps, ({ chance }) => chance) ?? 1);
  const width = (chance: number) => `${(scale * chance).toFixed(1)}%`;
  return (
    <ol className="text-sm">
      {steps.map(({ part, chance, change }, index) => (
        <li key={part} className="border-t py-1.5">
          <p className="flex items-baseline gap-3 tabular-nums">
            <span className="mr-auto font-semibold">{words[part].label}</span>
            {index > 0 && <span className="text-xs text-muted">{formatNumber(100 * change, "signed1")}</span>}
            <span className="w-12 text-right font-semibold">{formatNumber(chance, "percent1")}</span>
          </p>
          <p className="text-xs text-muted">{words[part].detail}</p>
          <div className="mt-1 flex h-1.5">
            <span className="bg-rule" style={{ width: width(Math.min(chance, chance - change)) }} />
            <span
              className="min-w-px"
              style={{
                width: width(Math.abs(change)),
                background: change < 0 ? COLORS.muted : SIDE_COLORS[shot.side],
              }}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  shot: GameShot;
  team: string;
  variant: Variant;
  shooterHref: string | null;
}

export function ShotExplanation({ shot, team, variant, shooterHref }: Props) {
  return (
    <section aria-label="The chosen shot">
      <div aria-live="polite" className="mb-3">
        <p className="eyebrow">
          {RESULT_WORDS[shot.result]} · {team} · {whenTaken(shot)}
        </p>
        <h3 className="mt-1 font-serif text-lg font-semibold">
          {shooterHref ? (
            <Link href={shooterHref} className="quiet-link">
              {shooterOf(shot)}
            </Link>
          ) : (
            shooterOf(shot)
          )}
          : {formatNumber(shot.xg, "percent1")} to score
        </h3>
      </div>
      {shot.kind === "modelled" ? (
        <>
          <Steps shot={shot} />
          <p className="border-t pt-2 text-xs text-muted">
            The chance of a goal as each part is added, from what was known before the shot.
            {LEFT_OUT[variant] && ` The game's expected goals leave out ${LEFT_OUT[variant]}.`}
          </p>
        </>
      ) : (
        <p className="border-t pt-2 text-sm text-muted">{UNMODELLED[shot.kind]}</p>
      )}
    </section>
  );
}
