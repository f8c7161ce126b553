import type { Hand } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Random } from "#lib/stats/random.ts";
import { between, normal } from "./draws.ts";
import { playerName } from "./names.ts";
import type { Settings } from "./options.ts";

export type Role = "C" | "L" | "R" | "D" | "G";

/** Abilities in standard deviations, at the player's peak. A goalie's `finishing` is his saving. */
interface Gifts {
  finishing: number;
  offence: number;
  defence: number;
}

/** What lasts from season to season. */
export interface Career {
  id: number;
  firstName: string;
  lastName: string;
  role: Role;
  hand: Hand;
  birthDate: string;
  gifts: Gifts;
  /** Relative readiness to shoot, and to hit or offend. */
  trigger: number;
  roughness: number;
}

/** A player's true level in one season. Higher is better throughout. */
export interface PlayerTruth {
  age: number;
  /** Log odds added to his shots. */
  shooting: number;
  /** Log odds taken from the shots he faces. */
  saving: number;
  /** 5v5 xG per 60 that his team gains, and that its opponents lose, while he is on the ice. */
  offence: number;
  defence: number;
}

export interface Player extends Career, PlayerTruth {
  /** How highly the coach rates him, which is only partly right. */
  standing: number;
}

const PEAK_AGE = 26;
const YEAR_TO_YEAR = 0.96;

export const isForward = ({ role }: Career) => role !== "D" && role !== "G";

export function ageIn(career: Career, season: Season): number {
  return season - Number(career.birthDate.slice(0, 4));
}

export function newCareer(random: Random, id: number, role: Role, birthYear: number): Career {
  const offence = normal(random);
  const birthday = new Date(Date.UTC(birthYear, 0, between(random, 1, 366)));
  return {
    id,
    ...playerName(random),
    role,
    hand: random() < { C: 0.64, L: 0.85, R: 0.3, D: 0.58, G: 0.92 }[role] ? "L" : "R",
    birthDate: birthday.toISOString().slice(0, 10),
    gifts: { offence, finishing: 0.3 * offence + 0.95 * normal(random), defence: normal(random) },
    trigger: Math.exp(0.12 * offence + 0.2 * normal(random)),
    roughness: Math.exp(0.5 * normal(random)),
  };
}

/** A summer's change, which keeps the spread between players as it was. */
export function afterSummer(random: Random, career: Career): Career {
  const drift = (gift: number) => YEAR_TO_YEAR * gift + Math.sqrt(1 - YEAR_TO_YEAR ** 2) * normal(random);
  const { finishing, offence, defence } = career.gifts;
  return {
    ...career,
    gifts: { finishing: drift(finishing), offence: drift(offence), defence: drift(defence) },
  };
}

export function playerIn(random: Random, career: Career, season: Season, settings: Settings): Player {
  const age = ageIn(career, season);
  const form = settings.ageing * (0.25 - 0.012 * (age - PEAK_AGE) ** 2);
  const { finishing, offence, defence } = career.gifts;
  const inGoal = career.role === "G";
  const ability = inGoal ? finishing : 0.7 * offence + 0.3 * defence + 0.3 * finishing;
  return {
    ...career,
    age,
    shooting: inGoal ? 0 : settings.shooterTalent * (finishing + form),
    saving: inGoal ? settings.goalieTalent * (finishing + form) : 0,
    offence: inGoal ? 0 : settings.offenceImpact * (offence + form),
    defence: inGoal ? 0 : settings.defenceImpact * (defence + form),
    standing: ability + form + 0.7 * normal(random),
  };
}
