import { otherSide } from "#lib/hockey/game.ts";
import type { Stint } from "#lib/hockey/stints.ts";
import { oppositeStrength } from "#lib/hockey/strength.ts";
import type { ShotValues } from "#lib/walk/steps.ts";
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

/** Each player is judged against a baseline that leaves that player out. */
function addAboveExpected({ skaters, goalies, teams }: GameTotals, chance: Chance, values: ShotValues): void {
  const { event, side, strength, amounts, modelled } = chance;
  const goal = amounts[AMOUNT.gf];
  const scored = goal - values.xg.goalie_adj[modelled];
  const saved = values.xg.shooter_adj[modelled] - goal;
  const goalie = goalies.indexOf(event.goalieId);
  skaters.lines.add(skaters.indexOf(event.playerId), strength, "gax", scored);
  teams.lines.add(TEAM_INDEX[side], strength, "gax", scored);
  teams.lines.add(TEAM_INDEX[otherSide(side)], oppositeStrength(strength), "gsax", saved);
  goalies.lines.add(goalie, oppositeStrength(strength), "gsax", saved);
  if (event.type !== "miss") {
    goalies.lines.add(goalie, oppositeStrength(strength), "gsax_on_goal", values.xgOnGoal[modelled] - goal);
  }
}

/** Credits an attempt to the teams, the shooter, the goalie and, given its stint, everyone on the ice. */
export function addChance(
  totals: GameTotals,
  chance: Chance,
  values: ShotValues,
  stint: Stint | undefined,
): void {
  const { skaters, goalies, teams } = totals;
  const { event, side, strength, amounts } = chance;
  const defending = oppositeStrength(strength);
  teams.lines.addAll(TEAM_INDEX[side], strength, TEAM_FOR, amounts);
  teams.lines.addAll(TEAM_INDEX[otherSide(side)], defending, TEAM_AGAINST, amounts);
  goalies.lines.addAll(goalies.indexOf(event.goalieId), defending, GOALIE_AGAINST, amounts);
  addIndividual(totals, chance);
  if (chance.modelled >= 0) addAboveExpected(totals, chance, values);
  if (!stint || event.penaltyShot) return;
  for (const id of side === "home" ? stint.homeSkaterIds : stint.awaySkaterIds) {
    skaters.lines.addAll(skaters.indexOf(id), strength, SKATER_FOR, amounts);
  }
  for (const id of side === "home" ? stint.awaySkaterIds : stint.homeSkaterIds) {
    skaters.lines.addAll(skaters.indexOf(id), defending, SKATER_AGAINST, amounts);
  }
}
