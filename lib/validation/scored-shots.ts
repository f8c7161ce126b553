import type { LogitTerms } from "#lib/ekf/variants.ts";
import { type Situation, STRENGTHS_OF, type Strength, situationOf } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { concatShots, isModelled, pick, rowsWhere, selectShots } from "#lib/xg/shot-columns.ts";
import { SHOT_KINDS, type Shots } from "#lib/xg/shots.ts";
import { VARIANTS, type Variant } from "#lib/xg/variants.ts";
import type { ScoredShots, StudyGame } from "./inputs.ts";

/** All of one game's attempts, with their published values. */
export interface ValuedShots {
  shots: Shots;
  values: LogitTerms & { xg: Record<Variant, Float64Array> };
}

/** Lays a season's games end to end, and keeps the shots that a validation figure may use. */
export function outOfSampleShots(games: readonly StudyGame[], valued: readonly ValuedShots[]): ScoredShots {
  const all = concatShots(valued.map(({ shots }) => shots));
  const placeOf = new Map(games.map(({ gameId }, place) => [gameId, place]));
  const places = all.gameId.map((id) => placeOf.get(id) ?? -1);
  const attempt = new Int32Array(
    rowsWhere(all, (row) => isModelled(all, row) && !games[places[row]].bootstrap),
  );
  const column = (of: (values: ValuedShots["values"]) => Float64Array) => {
    const whole = new Float64Array(all.length);
    let start = 0;
    for (const { shots, values } of valued) {
      whole.set(of(values), start);
      start += shots.length;
    }
    return pick(whole, attempt);
  };
  const attemptsByKind = recordFrom(SHOT_KINDS, () => 0);
  for (const kind of all.kind) attemptsByKind[SHOT_KINDS[kind]]++;
  return {
    ...selectShots(all, attempt),
    baseLogit: column((values) => values.baseLogit),
    environment: column((values) => values.environment),
    shooterTalent: column((values) => values.shooterTalent),
    goalieTalent: column((values) => values.goalieTalent),
    xg: byVariant((variant) => column((values) => values.xg[variant])),
    game: attempt.map((row) => places[row]),
    attempt,
    attemptsByKind,
  };
}

export function byVariant<Value>(make: (variant: Variant) => Value): Record<Variant, Value> {
  return recordFrom(VARIANTS, make);
}

/** Of a shot at a goalie, from the shooter's side. */
export function shotSituation(shots: Shots, row: number): Situation {
  const manpower = {
    homeSkaters: shots.ownSkaters[row],
    awaySkaters: shots.opposingSkaters[row],
    homeGoalieIn: !shots.ownNetEmpty[row],
    awayGoalieIn: true,
  };
  return situationOf(manpower, "home");
}

export function rowsAtStrength(shots: Shots, strength: Strength): number[] {
  return rowsWhere(shots, (row) => STRENGTHS_OF[shotSituation(shots, row)].includes(strength));
}
