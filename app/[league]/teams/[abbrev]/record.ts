import { formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";

/** A team's record in as many parts as it takes to work out its standings points. */
export function recordOf(
  { values }: { values: Record<string, number | null> },
  points: League["points"],
  inPlayoffs: boolean,
) {
  const [wins, regulationWins, losses, lateLosses] = ["wins", "regulation_wins", "losses", "ot_losses"].map(
    (id) => values[id] ?? 0,
  );
  const record = (detail: string, ...counts: number[]) => ({ value: counts.join("–"), detail });
  if (values.wins === null) return { value: formatNumber(null), detail: "Whole games only" };
  if (inPlayoffs) return record("Wins and losses", wins, losses + lateLosses);
  if (points.regulationWin === points.extraTimeWin)
    return record("Wins, losses, overtime losses", wins, losses, lateLosses);
  return record(
    "Regulation wins, overtime wins, overtime losses, losses",
    regulationWins,
    wins - regulationWins,
    lateLosses,
    losses,
  );
}
