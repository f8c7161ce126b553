import { mean, sum } from "d3-array";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import { type ForecastTeam, MEASURES, type Measure } from "./games.ts";
import { candidatesOf } from "./goalies.ts";
import { lineupGain } from "./lineups.ts";
import { type ForecastState, type TeamState, teamState } from "./state.ts";

export const STRENGTH_PARTS = ["attack", "defence", "specialTeams", "goaltending", "lineup"] as const;
export type StrengthPart = (typeof STRENGTH_PARTS)[number];

/** A team's log-odds of beating an average one on neutral ice, in parts that add up to it. */
export interface TeamStrength extends Record<StrengthPart, number> {
  teamId: number;
  abbrev: string;
  gp: number;
  strength: number;
  sd: number;
}

function partsOf(
  { book, skaterBook }: ForecastState,
  franchise: string,
  { form: { made, allowed }, crease, roster }: TeamState,
  { edge }: ForecastSettings,
): Record<StrengthPart, number> {
  const worth = (amounts: Record<Measure, number>) => sum(MEASURES, (each) => edge[each] * amounts[each]);
  return {
    attack: worth(made.even),
    defence: -worth(allowed.even),
    specialTeams: worth(made.special) - worth(allowed.special),
    goaltending: edge.usualSaves * sum(candidatesOf(book, crease, franchise), (one) => one.share * one.saves),
    lineup: edge.lineup * lineupGain(skaterBook, roster),
  };
}

/** The average is that of the teams that have played lately, so that no later game or schedule can move it. */
export function strengthsOf(
  state: ForecastState,
  teams: readonly ForecastTeam[],
  settings: ForecastSettings,
): TeamStrength[] {
  const known = Object.entries(state.teams);
  const lastPlayed = Math.max(...known.map(([, team]) => team.season));
  const active = known
    .filter(([, team]) => team.season >= lastPlayed - 1)
    .map(([franchise, team]) => partsOf(state, franchise, team, settings));
  const averages = STRENGTH_PARTS.map((part) => mean(active, (parts) => parts[part]));
  return teams.map((team) => {
    const own = teamState(state, team, settings);
    const parts = partsOf(state, team.franchise, own, settings);
    STRENGTH_PARTS.forEach((part, at) => {
      parts[part] -= averages[at] ?? parts[part];
    });
    return {
      teamId: team.id,
      abbrev: team.abbrev,
      gp: own.gp,
      strength: sum(STRENGTH_PARTS, (part) => parts[part]),
      // The filter's variance is in units of its own, of which one game's walk is `drift` squared.
      sd: settings.drift * Math.sqrt(own.form.variance.play / settings.learning.play.walkVariance),
      ...parts,
    };
  });
}
