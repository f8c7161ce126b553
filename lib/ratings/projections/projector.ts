import type { Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import {
  type AgeingCase,
  agedRates,
  ageIn,
  ageingCases,
  learnSummerChange,
  type SummerChange,
} from "./ageing.ts";
import {
  type AvailabilityCase,
  availabilityCases,
  chanceOf,
  factsOf,
  kindOf,
  learnAvailability,
  USUAL_AVAILABILITY,
} from "./availability.ts";
import { findComparables, type Precedent, precedentsOf } from "./comparables.ts";
import { type Form, formsOf } from "./form.ts";
import type { LeagueSeason } from "./league-season.ts";
import { countRange, drawGames, normalRange, type Range, tiltGames } from "./ranges.ts";
import { PROJECTION_SETTINGS } from "./settings.ts";

export const PROJECTIONS_VERSION = 3;
/** A season is projected across one that is missing, but no more. */
const FURTHEST_AHEAD = 2;

/** A whole season from earlier ones alone, or the games that are left of one. */
export const HORIZONS = ["season", "rest"] as const;
export type Horizon = (typeof HORIZONS)[number];

type Ranged<Name extends string, Value> = Record<Name | `${Name}Low` | `${Name}High`, Value>;

/** A player's regular-season totals, with 80% ranges. A goalie has no goals, assists or points. */
export interface Projection
  extends Ranged<"goals" | "assists" | "points", number | null>,
    Ranged<"war", number> {
  playerId: number;
  /** The season projected. */
  target: Season;
  horizon: Horizon;
  position: Position;
  /** On 1 October of that season. */
  age: number | null;
  /** The last team played for. */
  teamId: number;
  /** The games that the player could play in. */
  teamGames: number;
  /** Of playing in the league at all. The totals are for a player who does. It is 1 for the rest of a season. */
  playChance: number;
  games: number;
  /** Null in a league without shifts. */
  minutes: number | null;
}

interface Schedule {
  teamGames: number;
  playChance: number;
  games: number;
  drawn: number[];
}

/** Takes a league's seasons in order, and projects from those that it has been given. */
export class Projector {
  readonly #seasons: LeagueSeason[] = [];
  readonly #availabilityCases: AvailabilityCase[] = [];
  readonly #precedents: Precedent[] = [];
  readonly ageingCases: AgeingCase[] = [];
  #summerChange: SummerChange = learnSummerChange([]);
  /** Of everyone with a recent record, as of the latest season. */
  forms: Form[] = [];

  get now(): LeagueSeason | undefined {
    return this.#seasons.at(-1);
  }

  add(next: LeagueSeason): void {
    const { now } = this;
    if (now?.season === next.season - 1 && now.progress === 1 && next.progress === 1) {
      const active = this.#active(now);
      this.ageingCases.push(...ageingCases(active, next));
      this.#availabilityCases.push(...availabilityCases(active, now, next));
      this.#precedents.push(...precedentsOf(active, now, next));
      this.#summerChange = learnSummerChange(this.ageingCases);
    }
    this.#seasons.push(next);
    this.forms = formsOf(this.#seasons);
  }

  /** The rest of the next season as it stood part-way, leaving this projector as it is. */
  projectRestOf(underWay: LeagueSeason): Projection[] {
    const copy = new Projector();
    copy.#seasons.push(...this.#seasons, underWay);
    copy.#summerChange = this.#summerChange;
    copy.forms = formsOf(copy.#seasons);
    return copy.projectRest();
  }

  /** What each player with a record would do in a game of `target`. */
  ratesIn(target: Season) {
    const { now } = this;
    if (!now) return [];
    return this.forms.map((form) => ({ form, rates: agedRates(form, now, target, this.#summerChange) }));
  }

  /** A later season of `teamGames` games a team. */
  projectSeason(target: Season, teamGames: number): Projection[] {
    const { now } = this;
    if (!now || target - now.season > FURTHEST_AHEAD || teamGames < 1) return [];
    const { plays, share } = learnAvailability(this.#availabilityCases);
    const { steadiness } = PROJECTION_SETTINGS.ranges;
    return this.#active(now).map((form) => {
      const facts = factsOf(form, now, target);
      const games = Math.max(chanceOf(share, form, facts) * teamGames, 1);
      // The first game is given, since the totals are for one who plays.
      const others = drawGames(teamGames - 1, (games - 1) / (teamGames - 1), steadiness[kindOf(form)]);
      const playChance = chanceOf(plays, form, facts) ** (target - now.season);
      return this.#project(form, now, target, {
        teamGames,
        playChance,
        games,
        drawn: others.map((n) => n + 1),
      });
    });
  }

  /** The rest of the latest season, for those who have played in it and whose team has games left. */
  projectRest(): Projection[] {
    const { now } = this;
    if (!now) return [];
    return this.#latest(now).flatMap((form) => {
      const teamGames = now.teams.find(({ teamId }) => teamId === form.record.latest.teamId)?.gamesLeft;
      if (!teamGames) return [];
      const share = chanceOf(USUAL_AVAILABILITY.restShare, form, factsOf(form, now, now.season));
      const drawn = drawGames(teamGames, share, PROJECTION_SETTINGS.ranges.restSteadiness[kindOf(form)]);
      return this.#project(form, now, now.season, {
        teamGames,
        playChance: 1,
        games: share * teamGames,
        drawn,
      });
    });
  }

  /** For the players of the latest season. */
  comparables() {
    return this.now ? findComparables(this.#latest(this.now), this.now.season, this.#precedents) : [];
  }

  #latest(now: LeagueSeason): Form[] {
    return this.forms.filter(({ record }) => record.lastSeason === now.season);
  }

  /** Those who played in the latest season, or in the one before while it is too early to count them out. */
  #active(now: LeagueSeason): Form[] {
    return this.forms.filter(({ record }) => record.lastSeason >= now.season - (now.progress < 0.5 ? 1 : 0));
  }

  #project(form: Form, now: LeagueSeason, target: Season, { drawn, ...schedule }: Schedule): Projection {
    const { ranges } = PROJECTION_SETTINGS;
    const { playerId, position, teamId } = form.record.latest;
    const rates = agedRates(form, now, target, this.#summerChange);
    const { games } = schedule;
    const isGoalie = form.group === "G";
    const isRest = target === now.season;
    const yearsAhead = isRest ? 1 : target - now.season + 1 - now.progress;
    const error =
      yearsAhead * (ranges.scoring + ranges.scoringUnknown / Math.sqrt(1 + form.record.skill.games / 10));
    const scoringGames = tiltGames(drawn, isRest ? 0 : ranges.tilt);
    const count = (rate: number) =>
      isGoalie ? [null, null, null] : around(games * rate, countRange(scoringGames, rate, error));
    const [goals, goalsLow, goalsHigh] = count(rates.goals);
    const [assists, assistsLow, assistsHigh] = count(rates.assists);
    const [points, pointsLow, pointsHigh] = count(rates.goals + rates.assists);
    const widening = isRest ? ranges.restWarWidening : Math.sqrt(yearsAhead);
    const size = Math.sqrt((rates.goals + rates.assists) / ranges.typicalPoints);
    const [warError, warLuck] = isGoalie
      ? [ranges.goalieTalent, ranges.goalieLuck]
      : [ranges.warTalent * size, ranges.warLuck * size];
    const [war, warLow, warHigh] = around(
      games * rates.war,
      normalRange(drawn, rates.war, widening * warError, widening * warLuck),
    );
    return {
      ...{ playerId, target, position, age: ageIn(form, target), teamId, ...schedule },
      horizon: isRest ? "rest" : "season",
      minutes: rates.seconds && (games * rates.seconds) / 60,
      ...{ goals, goalsLow, goalsHigh, assists, assistsLow, assistsHigh },
      ...{ points, pointsLow, pointsHigh, war, warLow, warHigh },
    };
  }
}

/** A figure and its range, widened if need be to hold it. */
function around(value: number, { low, high }: Range) {
  return [value, Math.min(low, value), Math.max(high, value)];
}
