import { LEAGUE_IDS, type League } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { OperatorError } from "./operator-error.ts";

/** The league that a command's `--league` names. */
export function leagueOption(typed: string): League {
  const league = findLeague(typed.toLowerCase());
  if (!league) throw new OperatorError(`--league must be one of ${LEAGUE_IDS.join(", ")}.`);
  return league;
}
