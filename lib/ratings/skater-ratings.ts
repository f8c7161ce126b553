import { group, sum } from "d3-array";
import type { Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { companyOf } from "./company.ts";
import type { NetRatingParts } from "./net-rating.ts";
import { addPlay, noPlay, type OnIce } from "./on-ice.ts";
import { fitRapm, type Impact, type RapmSummary, STARTING_PENALTIES } from "./rapm.ts";
import type { RatedSeason } from "./season.ts";
import { evidenceOf, REGRESSIONS, rapmPrior } from "./war/on-ice-priors.ts";
import { ON_ICE_PARTS, type OnIcePart } from "./war/player-war.ts";
import type { Careers } from "./war/prior.ts";

/** How many seasons a rating may cover, counting back from the one it is filed under. */
export const LONGEST_SPAN = 3;
export type RatingSpan = 1 | typeof LONGEST_SPAN;

/** The average 5v5 RAPM, and 5v5 minutes a game, of those on the ice with a skater. */
const COMPANY = ["teammateImpact", "opponentImpact", "teammateMinutes", "opponentMinutes"] as const;

const ADDITIVE = [
  ...(["games", "allSeconds", "powerPlaySeconds", "penaltyKillSeconds", "offXgf", "offXga"] as const),
  ...(["seconds", "xgf", "xga", "gf", "ga", "cf", "ca", "shifts", "netXg", "xgax", "wpax"] as const),
  ...(["netOffence", "netDefence", "netPace", "netPowerPlay", "netPenaltyKill"] as const),
  ...(["xgfVariance", "xgaVariance", "netVariance"] as const),
];

/** A skater's regular-season ratings. A RAPM part is null if he never played in that situation. */
export interface SkaterRating
  extends NetRatingParts,
    OnIce,
    Record<OnIcePart | `${OnIcePart}${"Error" | "Prior"}` | (typeof COMPANY)[number], number | null> {
  playerId: number;
  position: Position;
  /** The latest last. */
  teamIds: number[];
  games: number;
  /** The fields of `OnIce` are at 5v5. */
  allSeconds: number;
  powerPlaySeconds: number;
  penaltyKillSeconds: number;
  /** His teams' 5v5 play in his games while he was off the ice. */
  offXgf: number;
  offXga: number;
  shifts: number;
  netXg: number;
  xgax: number;
  wpax: number;
}

export type StoredRating = SkaterRating & {
  season: Season;
  span: RatingSpan;
  /** From `onIceForecasts`, for one season. */
  onIceForecast?: number | null;
};

/** One skater's ratings over several seasons, oldest first. RAPM and company do not add up, and are left blank. */
export function addSeasons(ratings: readonly SkaterRating[]): SkaterRating {
  const total = { ...ratings[ratings.length - 1], teamIds: ratings.flatMap(({ teamIds }) => teamIds) };
  for (const field of ADDITIVE) total[field] = sum(ratings, (rating) => rating[field]);
  for (const part of ON_ICE_PARTS) total[part] = total[`${part}Error`] = total[`${part}Prior`] = null;
  for (const field of COMPANY) total[field] = null;
  return total;
}

export interface RapmSummaries {
  even: RapmSummary;
  special: RapmSummary;
}

export type SeasonSample = Pick<RatedSeason, "even" | "special" | "skaters" | "books"> & { season: Season };

const estimate = (impact?: Impact) => impact?.estimate ?? null;
const error = (impact?: Impact) => impact?.standardError ?? null;

/**
 * Every rating over the given seasons, oldest first: RAPM from one joint fit, the others added up. `before` holds
 * what earlier seasons showed, for RAPM's prior.
 */
export function rateSkaters(seasons: readonly SeasonSample[], before: Careers = {}, searchPenalties = true) {
  const lines = seasons.flatMap(({ books }) => books.lines);
  const evidence = evidenceOf(lines, seasons[0].season, before);
  const [even, special] = REGRESSIONS.map((regression) =>
    fitRapm(
      seasons.map((season) => season[regression]),
      STARTING_PENALTIES[regression],
      rapmPrior(evidence, regression),
      searchPenalties,
    ),
  );
  const yearsById = group(
    seasons.flatMap((season) => season.skaters),
    (skater) => skater.playerId,
  );
  const evenSamples = seasons.map((season) => season.even);
  const byImpact = companyOf(
    evenSamples,
    (id) => (estimate(even.attack.get(id)) ?? 0) + (estimate(even.defence.get(id)) ?? 0),
  );
  const byMinutes = companyOf(evenSamples, (id) => {
    const years = yearsById.get(id) ?? [];
    return sum(years, (year) => year.play["5v5"].seconds) / 60 / sum(years, (year) => year.games);
  });

  const ratings = [...yearsById].map(([playerId, years]): SkaterRating => {
    const total = (value: (year: (typeof years)[number]) => number) => sum(years, value);
    const play = years.reduce((all, year) => addPlay(all, year.play["5v5"]), noPlay());
    const teamIds = years.flatMap((year) => [...year.teamIds]);
    return {
      playerId,
      position: years[years.length - 1].position,
      teamIds: teamIds.filter((id, index) => teamIds.lastIndexOf(id) === index),
      games: total((year) => year.games),
      ...play,
      allSeconds: total((year) => year.seconds),
      powerPlaySeconds: total((year) => year.play.pp.seconds),
      penaltyKillSeconds: total((year) => year.play.pk.seconds),
      offXgf: total((year) => year.team.xgf) - play.xgf,
      offXga: total((year) => year.team.xga) - play.xga,
      offence: estimate(even.attack.get(playerId)),
      offenceError: error(even.attack.get(playerId)),
      offencePrior: even.attack.get(playerId)?.prior ?? null,
      defence: estimate(even.defence.get(playerId)),
      defenceError: error(even.defence.get(playerId)),
      defencePrior: even.defence.get(playerId)?.prior ?? null,
      powerPlay: estimate(special.attack.get(playerId)),
      powerPlayError: error(special.attack.get(playerId)),
      powerPlayPrior: special.attack.get(playerId)?.prior ?? null,
      penaltyKill: estimate(special.defence.get(playerId)),
      penaltyKillError: error(special.defence.get(playerId)),
      penaltyKillPrior: special.defence.get(playerId)?.prior ?? null,
      netOffence: total((year) => year.netOffence),
      netDefence: total((year) => year.netDefence),
      netPace: total((year) => year.netPace),
      netPowerPlay: total((year) => year.netPowerPlay),
      netPenaltyKill: total((year) => year.netPenaltyKill),
      netVariance: total((year) => year.netVariance),
      teammateImpact: byImpact.get(playerId)?.teammates ?? null,
      opponentImpact: byImpact.get(playerId)?.opponents ?? null,
      teammateMinutes: byMinutes.get(playerId)?.teammates ?? null,
      opponentMinutes: byMinutes.get(playerId)?.opponents ?? null,
      shifts: total((year) => year.shifts),
      netXg: total((year) => year.netXg),
      xgax: total((year) => year.xgax),
      wpax: total((year) => year.wpax),
    };
  });
  const rapm: RapmSummaries = { even: even.summary, special: special.summary };
  return { ratings, rapm, evidence, fits: { even, special } };
}
