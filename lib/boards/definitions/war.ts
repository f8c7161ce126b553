import type { WarPart } from "#lib/ratings/war/player-war.ts";
import type { Definition } from "../definition.ts";

const USUAL = { dataset: "war", group: "war", kind: "tally", format: "decimal1", good: "high" } as const;
const PLAYERS = ["skaters", "goalies"] as const;

function part<const Id extends string>(
  id: Id,
  field: WarPart,
  label: string,
  source: string,
  definition: string,
  formula: string,
): Definition<Id, "war"> {
  return {
    ...USUAL,
    id,
    label,
    name: `WAR from ${source}`,
    definition,
    formula: `(${formula} − a replacement's in the same time) / goals per win`,
    subjects: [field === "goaltending" ? "goalies" : "skaters"],
    value: (row) => row[field],
  };
}

const WAR: Definition<"war" | "war_se", "war">[] = [
  {
    ...USUAL,
    id: "war",
    label: "WAR",
    name: "Wins above replacement",
    definition: "The wins that a player added, compared with a call-up given the same ice time.",
    formula: "offence + defence + power play + penalty kill + finishing + penalties + goaltending",
    subjects: PLAYERS,
    value: (row) => row.war,
  },
  {
    ...USUAL,
    id: "war_se",
    label: "WAR SE",
    name: "Wins above replacement, standard error",
    definition: "How unsure WAR is: the truth should lie within two of these of it about 95% of the time.",
    formula: "square root of the sum of the parts' posterior variances",
    format: "decimal2",
    good: "neither",
    subjects: PLAYERS,
    value: (row) => row.error,
  },
];

/** The metric of each part of WAR. */
export const WAR_PART_METRICS = {
  offence: part(
    "war_ev_offence",
    "offence",
    "Offence",
    "even-strength offence",
    "Wins from the chances that a skater adds to the team's at even strength.",
    "RAPM offence × even-strength time",
  ),
  defence: part(
    "war_ev_defence",
    "defence",
    "Defence",
    "even-strength defence",
    "Wins from the chances that a skater takes from the opponents at even strength.",
    "RAPM defence × even-strength time",
  ),
  powerPlay: part(
    "war_pp",
    "powerPlay",
    "Power play",
    "the power play",
    "Wins from the chances that a skater adds to the power play.",
    "RAPM power play × power-play time",
  ),
  penaltyKill: part(
    "war_pk",
    "penaltyKill",
    "Penalty kill",
    "the penalty kill",
    "Wins from the chances that a skater takes from the opposing power play.",
    "RAPM penalty kill × short-handed time",
  ),
  finishing: part(
    "war_finishing",
    "finishing",
    "Finishing",
    "finishing",
    "Wins from scoring more than the chances were worth, with the likely luck taken out.",
    "estimated finishing × own xG",
  ),
  penalties: part(
    "war_penalties",
    "penalties",
    "Penalties",
    "penalties",
    "Wins from drawing penalties, and from not taking them.",
    "estimated minors drawn less taken × goals per minor",
  ),
  goaltending: part(
    "war_goaltending",
    "goaltending",
    "Goaltending",
    "goaltending",
    "Wins from allowing fewer goals than the chances were worth, with the likely luck taken out.",
    "estimated saving × xG faced",
  ),
} satisfies Record<WarPart, unknown>;

export const WAR_METRICS = [...WAR, ...Object.values(WAR_PART_METRICS)];
