import type { Team } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Random } from "#lib/stats/random.ts";
import { between, normal, oneOf } from "./draws.ts";
import { TEAM_NAMES } from "./names.ts";
import { afterSummer, ageIn, type Career, newCareer, type Role } from "./players.ts";

const FIRST_TEAM_ID = 901;
const FIRST_PLAYER_ID = 9_100_001;

/** Every club holds the same places, spares and call-ups included, so any two can trade like for like. */
const PLACES = [..."CCCCCLLLLLRRRRRDDDDDDDDGGG"] as Role[];

export interface Club<Member = Career> extends Omit<Team, "franchise"> {
  /** Its coaching and its scorer's eye, in standard deviations. */
  system: number;
  scorer: number;
  players: Member[];
}

/** Hands out new players, each with an id that is never used again. */
export function draftPool(random: Random) {
  let nextId = FIRST_PLAYER_ID;
  return (role: Role, birthYear: number) => newCareer(random, nextId++, role, Math.round(birthYear));
}
type Draft = ReturnType<typeof draftPool>;

export function foundClubs(random: Random, draft: Draft, count: number, season: Season): Club[] {
  return TEAM_NAMES.slice(0, count).map(([abbrev, place, name], index) => ({
    id: FIRST_TEAM_ID + index,
    abbrev,
    place,
    name,
    system: normal(random),
    scorer: normal(random),
    players: PLACES.map((role) => draft(role, season - 20 - 16 * random() ** 1.3)),
  }));
}

/** The clubs after about `perClub` players have left each, swapped for another in the same place. */
export function afterTrades<Member>(random: Random, clubs: Club<Member>[], perClub: number): Club<Member>[] {
  const traded = clubs.map((club) => ({ ...club, players: [...club.players] }));
  for (let deal = 0; deal < (clubs.length * perClub) / 2; deal++) {
    const [one, other] = [oneOf(random, traded).players, oneOf(random, traded).players];
    const place = Math.floor(random() * PLACES.length);
    [one[place], other[place]] = [other[place], one[place]];
  }
  return traded;
}

function retires(random: Random, career: Career, season: Season): boolean {
  return random() < 0.04 + 0.07 * Math.max(0, ageIn(career, season) - 31);
}

/** Retirements, rookies and signings before `season`. */
export function afterOffseason(random: Random, draft: Draft, clubs: Club[], season: Season): Club[] {
  const renewed = clubs.map((club) => ({
    ...club,
    system: 0.7 * club.system + 0.71 * normal(random),
    scorer: 0.9 * club.scorer + 0.44 * normal(random),
    players: club.players.map((career) =>
      retires(random, career, season)
        ? draft(career.role, season - between(random, 19, 23))
        : afterSummer(random, career),
    ),
  }));
  return afterTrades(random, renewed, 4);
}
