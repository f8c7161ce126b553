import { otherSide } from "#lib/hockey/game.ts";
import type { Stint } from "#lib/hockey/stints.ts";
import { oppositeStrength } from "#lib/hockey/strength.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { AMOUNT, type Chance } from "./chances.ts";
import { type GameTotals, LAYOUTS, type Places, TEAM_INDEX } from "./ledger.ts";
import { CHANCES_AGAINST, CHANCES_FOR, type StoredSum } from "./sums.ts";

/** Where an attempt's amounts go among a subject's sums, for those of `names` that it stores. */
function placesOf(
  at: Record<string, number>,
  names: readonly string[],
  from = names.map((_, index) => index),
): Places {
  const stored = names.flatMap((name, index) => (name in at ? index : []));
  return {
    from: Int32Array.from(stored, (index) => from[index]),
    to: Int32Array.from(stored, (index) => at[names[index]]),
  };
}

const SKATER_FOR = placesOf(LAYOUTS.skaters.at, CHANCES_FOR);
const SKATER_AGAINST = placesOf(LAYOUTS.skaters.at, CHANCES_AGAINST);
const TEAM_FOR = placesOf(LAYOUTS.teams.at, CHANCES_FOR);
const TEAM_AGAINST = placesOf(LAYOUTS.teams.at, CHANCES_AGAINST);
const GOALIE_AGAINST = placesOf(LAYOUTS.goalies.at, CHANCES_AGAINST);

/** A shooter's own sums, each with the amount it takes from the attempt. */
const OWN: [StoredSum<"skaters">, keyof typeof AMOUNT][] = [
  ["icf", "cf"],
  ["iff", "ff"],
  ["shots", "sf"],
  ["goals", "gf"],
  ["ihd", "hdf"],
  ["imd", "mdf"],
  ...VARIANTS.flatMap((variant): typeof OWN => [
    [`ixg_${variant}`, `xgf_${variant}`],
    [`ixg_${variant}_flurry`, `xgf_${variant}_flurry`],
  ]),
];
const SHOOTER = placesOf(
  LAYOUTS.skaters.at,
  OWN.map(([own]) => own),
  OWN.map(([, amount]) => AMOUNT[amount]),
);

function addIndividual({ skaters }: GameTotals, { event, strength, amounts }: Chance): void {
  skaters.addAll(skaters.indexOf(event.playerId), strength, SHOOTER, amounts);
  if (event.type !== "goal") return;
  skaters.add(skaters.indexOf(event.assistIds[0]), strength, "primary_assists");
  skaters.add(skaters.indexOf(event.assistIds[1]), strength, "secondary_assists");
}

/** Credits an attempt to the teams, the shooter, the goalie and, given its stint, everyone on the ice. */
export function addChance(totals: GameTotals, chance: Chance, stint: Stint | undefined): void {
  const { skaters, goalies, teams } = totals;
  const { event, side, strength, amounts } = chance;
  const defending = oppositeStrength(strength);
  teams.addAll(TEAM_INDEX[side], strength, TEAM_FOR, amounts);
  teams.addAll(TEAM_INDEX[otherSide(side)], defending, TEAM_AGAINST, amounts);
  const goalie = goalies.indexOf(event.goalieId);
  goalies.addAll(goalie, defending, GOALIE_AGAINST, amounts);
  if (amounts[AMOUNT.sf])
    goalies.add(goalie, defending, "gsax_on_goal", chance.xgOnGoal - amounts[AMOUNT.gf]);
  addIndividual(totals, chance);
  if (!stint || event.penaltyShot) return;
  for (const id of side === "home" ? stint.homeSkaterIds : stint.awaySkaterIds) {
    skaters.addAll(skaters.indexOf(id), strength, SKATER_FOR, amounts);
  }
  for (const id of side === "home" ? stint.awaySkaterIds : stint.homeSkaterIds) {
    skaters.addAll(skaters.indexOf(id), defending, SKATER_AGAINST, amounts);
  }
}
