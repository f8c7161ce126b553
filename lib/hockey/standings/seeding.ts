import type { SeasonSchedule } from "../fixture.ts";
import {
  conferencesOf,
  type Division,
  divisionOf,
  type PlayoffFormat,
  qualifyingGroups,
  type SeasonFormat,
} from "./format.ts";

/** Why the season's format cannot be applied to its teams, if it cannot. */
export function formatMismatch({ format, teams }: SeasonSchedule): string | null {
  if (!format) return null;
  const unknown = teams.filter((team) => !divisionOf(format, team)).map(({ abbrev }) => abbrev);
  if (unknown.length > 0) return `The season's format has no division for ${unknown.join(", ")}.`;
  const named = new Set(teams.flatMap(({ abbrev, franchise }) => [abbrev, franchise]));
  const absent = format.divisions.flatMap(({ teams }) => teams).filter((abbrev) => !named.has(abbrev));
  return absent.length > 0 ? `No game is known for ${absent.join(", ")}.` : null;
}

/** Seeds from 0, placed so that the best two can meet only last: 0 3 1 2. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Where in a bracket each seed stands. */
function slotsOfSeeds(size: number): number[] {
  return bracketOrder(size).map((_, seed, order) => order.indexOf(seed));
}

/**
 * Turns a league's order into its playoff bracket. It serves the published table and each simulated
 * season, so it works on indexes into `schedule.teams` and reuses its arrays.
 */
export class Seeding {
  readonly playoffs: PlayoffFormat;
  /** As of the last `seed`: each team's seed in its part of the bracket, from 1, or 0 if it is out. */
  readonly seeds: Uint8Array;
  /** As of the last `seed`: which wild card of its conference each team holds, from 1, or 0. */
  readonly wildCards: Uint8Array;

  private readonly groupOf: Uint8Array;
  private readonly conferenceOf: Uint8Array;
  private readonly placeOf: Uint8Array;
  /** Where in its group's part of the bracket each seed stands. */
  private readonly slots: number[];
  private readonly groupsPerConference: number;
  private readonly inGroup: Uint8Array;
  private readonly inConference: Uint8Array;
  /** Each conference's groups, by the place of their winners. */
  private readonly groupsByWinner: Uint8Array;
  private readonly rounds: Uint8Array[];
  /** For reseeding: the slots by round, and the bracket as it was. */
  private readonly reseedSlots: number[][] = [];
  private readonly unranked: Uint8Array;

  /** Null if the season has no playoff format, or its teams are not the format's. */
  static of(schedule: SeasonSchedule): Seeding | null {
    const { format } = schedule;
    return format?.playoffs && !formatMismatch(schedule)
      ? new Seeding(schedule, format, format.playoffs)
      : null;
  }

  private constructor({ teams }: SeasonSchedule, format: SeasonFormat, playoffs: PlayoffFormat) {
    const groups = qualifyingGroups(format.divisions, playoffs);
    const conferences = conferencesOf(format.divisions);
    const indexIn = (lists: Division[][]) =>
      Uint8Array.from(teams, (team) =>
        lists.findIndex((list) => list.some((own) => own === divisionOf(format, team))),
      );
    const field = 2 ** playoffs.rounds.length;
    this.playoffs = playoffs;
    this.groupOf = indexIn(groups);
    this.conferenceOf = indexIn(conferences);
    this.slots = slotsOfSeeds(field / groups.length);
    this.unranked = new Uint8Array(field);
    this.groupsPerConference = groups.length / conferences.length;
    this.seeds = new Uint8Array(teams.length);
    this.wildCards = new Uint8Array(teams.length);
    this.placeOf = new Uint8Array(teams.length);
    this.inGroup = new Uint8Array(groups.length);
    this.inConference = new Uint8Array(conferences.length);
    this.groupsByWinner = new Uint8Array(groups.length);
    this.rounds = playoffs.rounds.map((_, round) => new Uint8Array(field >> round));
  }

  /**
   * The first round, from the league's order: entries 0 and 1 meet, then 2 and 3, the team with home ice first.
   * Where the top seed picks its opponent, `picked` is its choice; without one it meets the last seed.
   */
  seed(order: Uint8Array, picked?: number): Uint8Array {
    const { seeds, slots, groupOf, conferenceOf, inGroup, inConference, groupsPerConference } = this;
    const { places, wildCards, topSeedPicks } = this.playoffs;
    const bracket = this.rounds[0];
    inGroup.fill(0);
    inConference.fill(0);
    for (let place = 0; place < order.length; place++) {
      const team = order[place];
      const group = groupOf[team];
      this.placeOf[team] = place;
      seeds[team] = 0;
      this.wildCards[team] = 0;
      if (inGroup[group] === places) continue;
      if (wildCards > 0 && inGroup[group] === 0)
        this.groupsByWinner[conferenceOf[team] * groupsPerConference + inConference[conferenceOf[team]]++] =
          group;
      bracket[group * slots.length + slots[inGroup[group]]] = team;
      seeds[team] = ++inGroup[group];
    }

    inConference.fill(0);
    for (let place = 0; place < order.length; place++) {
      const team = order[place];
      const conference = conferenceOf[team];
      if (seeds[team] > 0 || inConference[conference] === wildCards) continue;
      // The best division winner gets the last wild card.
      const winner = groupsPerConference - 1 - (inConference[conference] % groupsPerConference);
      const group = this.groupsByWinner[conference * groupsPerConference + winner];
      bracket[group * slots.length + slots[inGroup[group]]] = team;
      seeds[team] = ++inGroup[group];
      this.wildCards[team] = ++inConference[conference];
    }

    if (topSeedPicks && picked !== undefined && seeds[picked] === bracket.length - 1) {
      bracket[bracket.indexOf(picked)] = bracket[1];
      bracket[1] = picked;
    }
    return this.pair(0, bracket);
  }

  /** The series of a later round, counted from 0, from the winners of the last one in its order. Call `seed` first. */
  advance(round: number, winners: ArrayLike<number>): Uint8Array {
    const bracket = this.rounds[round];
    for (let at = 0; at < bracket.length; at++) bracket[at] = winners[at];
    return this.pair(round, bracket);
  }

  private pair(round: number, bracket: Uint8Array): Uint8Array {
    const { seeds, placeOf } = this;
    const { homeIce, reseed } = this.playoffs.rounds[round];
    if (reseed) {
      const size = Math.max(2, bracket.length / (reseed === "league" ? 1 : this.inConference.length));
      this.reseedSlots[round] ??= slotsOfSeeds(size);
      const { unranked } = this;
      unranked.set(bracket);
      for (let at = 0; at < bracket.length; at++) {
        const first = at - (at % size);
        let seed = 0;
        for (let other = first; other < first + size; other++)
          seed += Number(placeOf[unranked[other]] < placeOf[unranked[at]]);
        bracket[first + this.reseedSlots[round][seed]] = unranked[at];
      }
    }
    for (let at = 0; at < bracket.length; at += 2) {
      const one = bracket[at];
      const other = bracket[at + 1];
      const behind = (homeIce === "seed" && seeds[one] - seeds[other]) || placeOf[one] - placeOf[other];
      bracket[at] = behind > 0 ? other : one;
      bracket[at + 1] = behind > 0 ? one : other;
    }
    return bracket;
  }
}
