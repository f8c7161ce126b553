// Earlier player-seasons that look like a player's, and what came next.
import { deviation, group } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { ageIn } from "./ageing.ts";
import type { Form } from "./form.ts";
import { type LeagueSeason, linesById, type PlayerSeason, pointsOf, warOf } from "./league-season.ts";

export const MOST_COMPARABLES = 5;
export const WIDEST_AGE_GAP = 2;
/** A year of age counts as this many standard deviations of any other trait. */
const YEAR_WEIGHT = 0.5;

export interface SeasonTotals {
  games: number;
  /** The average team's, since seasons differ in length. */
  teamGames: number;
  /** Null for a goalie. */
  points: number | null;
  war: number;
}

export interface Comparable {
  playerId: number;
  season: Season;
  age: number;
  totals: SeasonTotals;
  /** Null for one who did not play the next season. */
  next: SeasonTotals | null;
}

export interface Precedent {
  comparable: Comparable;
  group: Form["group"];
  traits: number[];
}

/** Traits come from form, so a season half played compares fairly with a whole one. */
function traitsOf({ record: { recent, teamGames }, goals, assists, scoring, time, war }: Form): number[] {
  const goalShare = goals / (goals + assists) || 0;
  return [
    scoring * goalShare,
    scoring * (1 - goalShare),
    scoring,
    time,
    war,
    recent.games / teamGames.recent,
  ];
}

function totalsOf({ position, regular, wins }: PlayerSeason, { teamGames }: LeagueSeason): SeasonTotals {
  return {
    games: regular.games,
    teamGames: Math.round(teamGames),
    points: position === "G" ? null : pointsOf(regular),
    war: roundTo(warOf(wins), 2),
  };
}

/** `forms` are those of the players of `then`, at its end. */
export function precedentsOf(forms: readonly Form[], then: LeagueSeason, next: LeagueSeason): Precedent[] {
  const lines = linesById(next);
  return forms.flatMap((form) => {
    const { latest } = form.record;
    const [age, after] = [ageIn(form, then.season), lines.get(latest.playerId)];
    if (age === null) return [];
    const both = { totals: totalsOf(latest, then), next: after ? totalsOf(after, next) : null };
    const comparable = { playerId: latest.playerId, season: then.season, age, ...both };
    return { comparable, group: form.group, traits: traitsOf(form) };
  });
}

/** For each player whose age is known, the nearest precedents at the position: other players, once each. */
export function findComparables(forms: readonly Form[], season: Season, precedents: readonly Precedent[]) {
  return [...group(precedents, (precedent) => precedent.group)].flatMap(([position, pool]) => {
    const spreads = pool[0].traits.map((_, at) => deviation(pool, ({ traits }) => traits[at]) || 1);
    return forms.flatMap((form) => {
      const { playerId } = form.record.latest;
      const age = ageIn(form, season);
      if (age === null || form.group !== position) return [];
      const own = traitsOf(form);
      const nearest = new Map<number, Comparable>();
      const candidates = pool
        .filter(
          ({ comparable }) =>
            Math.abs(comparable.age - age) <= WIDEST_AGE_GAP && comparable.playerId !== playerId,
        )
        .map(({ comparable, traits }) => ({
          comparable,
          distance: traits.reduce(
            (total, trait, at) => total + ((trait - own[at]) / spreads[at]) ** 2,
            (YEAR_WEIGHT * (comparable.age - age)) ** 2,
          ),
        }));
      for (const { comparable } of candidates.sort((a, b) => a.distance - b.distance)) {
        if (nearest.size === MOST_COMPARABLES) break;
        if (!nearest.has(comparable.playerId)) nearest.set(comparable.playerId, comparable);
      }
      return { playerId, nearest: [...nearest.values()] };
    });
  });
}
