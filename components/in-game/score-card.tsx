import type { ReactNode } from "react";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { Link } from "#components/layout/link.tsx";
import type { ScoreLine } from "#lib/forecasts/game-now.ts";
import { formatNumber } from "#lib/format/format.ts";
import { otherSide } from "#lib/hockey/game.ts";

export function ScoreCards({ children }: { children: ReactNode }) {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">{children}</ul>;
}

interface Props extends Pick<ScoreLine, "teams" | "score">, Partial<Pick<ScoreLine, "xg" | "homeWin">> {
  status: ReactNode;
  href?: string;
}

const ROW =
  "grid grid-cols-[1fr_2.5rem_2.5rem_1.5rem] items-baseline gap-x-2 tabular-nums *:not-first:text-right";

/** A game that has a score and no report yet. The visitors come first. */
export function ScoreCard({ status, href, teams, score, xg = null, homeWin = null }: Props) {
  // Rounded first, so that the two add up to 100%. Nothing is certain until the end.
  const home = homeWin === null ? null : Math.min(99, Math.max(1, Math.round(100 * homeWin)));
  const card = (
    <>
      <p className={`${ROW} mb-1.5 text-xs text-muted`}>
        <span>{status}</span>
        <span>{xg && "xG"}</span>
        <span>{home !== null && "Win"}</span>
      </p>
      {VISITORS_FIRST.map((side) => (
        <p key={side} className={`${ROW} py-0.5 text-sm`}>
          <span className={score[side] > score[otherSide(side)] ? "font-semibold" : ""}>
            {teams[side].name}
          </span>
          <span className="text-muted">{xg && formatNumber(xg[side], "decimal1")}</span>
          <span className="text-muted">{home !== null && `${side === "home" ? home : 100 - home}%`}</span>
          <span className="text-base font-semibold">{score[side]}</span>
        </p>
      ))}
    </>
  );
  const look = "block h-full rounded border px-4 py-3";
  return (
    <li>
      {href ? (
        <Link href={href} className={`${look} hover:border-accent`}>
          {card}
        </Link>
      ) : (
        <div className={look}>{card}</div>
      )}
    </li>
  );
}
