import { otherSide } from "#lib/hockey/game.ts";
import type { Stint } from "#lib/hockey/stints.ts";
import { oppositeStrength } from "#lib/hockey/strength.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { AMOUNT, type Chance } from "./chances.ts";
import { type GameTotals, TEAM_INDEX } from "./ledger.ts";
import { LAYOUTS } from "./lines.ts";
import { CHANCES_AGAINST, CHANCES_FOR } from "./sums.ts";

function placesOf<Name extends string>(at: Record<Name, number>, names: readonly Name[]): Int32Array {
  return Int32Array.from(names, (name) => at[name]);
}

const SKATER_FOR = placesOf(LAYOUTS.skaters.at, CHANCES_FOR);
const SKATER_AGAINST = placesOf(LAYOUTS.skaters.at, CHANCES_AGAINST);
const TEAM_FOR = placesOf(LAYOUTS.teams.at, CHANCES_FOR);
const TEAM_AGAINST = placesOf(LAYOUTS.teams.at, CHANCES_AGAINST);
const GOALIE_AGAINST = placesOf(LAYOUTS.goalies.at, CHANCES_AGAINST);

/** A shooter's own sums, each with the amount it takes from the attempt. */
const OWN = [
  ...([
    ["icf", "cf"],
    ["iff", "ff"],
    ["shots", "sf"],
    ["goals", "gf"],
    ["ihd", "hdf"],
    ["imd", "mdf"],
  ] as const),
  ...VARIANTS.flatMap((variant) => [
    [`ixg_${variant}`, `xgf_${variant}`] as const,
    [`ixg_${variant}_flurry`, `xgf_${variant}_flurry`] as const,
  ]),
].map(([own, amount]) => ({ place: LAYOUTS.skaters.at[own], amount: AMOUNT[amount] }));

function addIndividual({ skaters }: GameTotals, { event, strength, amounts }: Chance): void {
  const { lines } = skaters;
  const shooter = skaters.indexOf(event.playerId);
  if (shooter >= 0) {
    const start = lines.start(shooter, strength);
    for (const { place, amount } of OWN) lines.values[start + place] += amounts[amount];
  }
  if (event.type !== "goal") return;
  lines.add(skaters.indexOf(event.assistIds[0]), strength, "primary_assists");
  lines.add(skaters.indexOf(event.assistIds[1]), strength, "secondary_assists");
}

/** Credits an attempt to the teams, the shooter, the goalie and, given its stint, everyone on the ice. */
export function addChance(totals: GameTotals, chance: Chance, stint: Stint | undefined): void {
  const { skaters, goalies, teams } = totals;
  const { event, side, strength, amounts } = chance;
  const defending = oppositeStrength(strength);
  teams.lines.addAll(TEAM_INDEX[side], strength, TEAM_FOR, amounts);
  teams.lines.addAll(TEAM_INDEX[otherSide(side)], defending, TEAM_AGAINST, amounts);
  const goalie = goalies.indexOf(event.goalieId);
  goalies.lines.addAll(goalie, defending, GOALIE_AGAINST, amounts);
  if (amounts[AMOUNT.sf])
    goalies.lines.add(goalie, defending, "gsax_on_goal", chance.xgOnGoal - amounts[AMOUNT.gf]);
  addIndividual(totals, chance);
  if (!stint || event.penaltyShot) return;
  for (const id of side === "home" ? stint.homeSkaterIds : stint.awaySkaterIds) {
    skaters.lines.addAll(skaters.indexOf(id), strength, SKATER_FOR, amounts);
  }
  for (const id of side === "home" ? stint.awaySkaterIds : stint.homeSkaterIds) {
    skaters.lines.addAll(skaters.indexOf(id), defending, SKATER_AGAINST, amounts);
  }
}
