import { MEASURES, type Measure, type TotalsKind } from "#lib/hockey/peers/table.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { StoredSum } from "#lib/totals/sums.ts";
import { VARIANTS, type Variant } from "#lib/xg/variants.ts";
import type { StudyInputs } from "../inputs.ts";

export const SUBJECT_OF: Record<TotalsKind, Subject> = {
  teams: "teams",
  individual: "skaters",
  "on-ice": "skaters",
  goalies: "goalies",
};

/** A team's or a player's regular season outside the bootstrap, at one strength. */
export interface OurRow {
  id: number;
  /** At any strength, and at this one. Sites count either. */
  games: [number, number];
  /** In order of first appearance. */
  teamIds: number[];
  /** Whether ice time and on-ice sums cover every game. */
  hasAllShifts: boolean;
  minutes: number;
  sums: Record<string, number>;
  /** Over just the games that `minutes` covers. */
  timedSums: Record<string, number>;
}

/** Other sites' xG knows no shooter or goalie, so ours is unadjusted unless a variant is asked for. */
export function sumOf(measure: Measure, variant: Variant = "unadjusted"): StoredSum {
  return (measure.includes("xg") ? `${measure}_${variant}` : measure) as StoredSum;
}

export async function ourTotals(
  inputs: StudyInputs,
  kind: TotalsKind,
  season: Season,
  strength: Strength,
): Promise<Map<number, OurRow>> {
  const subject = SUBJECT_OF[kind];
  const names = [
    ...new Set(MEASURES[kind].flatMap((measure) => VARIANTS.map((variant) => sumOf(measure, variant)))),
  ];
  const zeros = () => recordFrom(names, () => 0);
  const isTimed = (game: number) => subject !== "skaters" || inputs.games[game].shiftSource !== "none";

  const rows = new Map<number, OurRow>();
  const played = await inputs.gameSums(subject, season, "all", ["games"]);
  played.id.forEach((id, at) => {
    const row: OurRow = rows.get(id) ?? {
      id,
      games: [0, 0],
      teamIds: [],
      hasAllShifts: true,
      minutes: 0,
      sums: zeros(),
      timedSums: zeros(),
    };
    rows.set(id, row);
    row.games[0]++;
    if (!row.teamIds.includes(played.teamId[at])) row.teamIds.push(played.teamId[at]);
    row.hasAllShifts &&= isTimed(played.game[at]);
  });

  const gameSums = await inputs.gameSums(subject, season, strength, ["seconds", ...names]);
  gameSums.id.forEach((id, at) => {
    const row = rows.get(id);
    if (!row) return;
    const timed = isTimed(gameSums.game[at]);
    row.games[1]++;
    if (timed) row.minutes += gameSums.seconds[at] / 60;
    for (const name of names) {
      row.sums[name] += gameSums[name][at];
      if (timed) row.timedSums[name] += gameSums[name][at];
    }
  });
  return rows;
}
