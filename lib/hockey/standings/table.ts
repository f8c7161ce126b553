import type { SeasonSchedule } from "../fixture.ts";
import { otherSide, SIDES, type Team } from "../game.ts";
import type { League } from "../league.ts";
import { divisionOf } from "./format.ts";
import { outcomeOf, RECORD_COUNTS, recordsByOutcome, type TeamRecord } from "./outcomes.ts";
import { seriesOf } from "./progress.ts";
import { Ranking } from "./ranking.ts";
import { Seeding } from "./seeding.ts";

export interface StandingsRow extends TeamRecord {
  team: Team;
  /** A shootout counts as one goal. */
  goalsFor: number;
  goalsAgainst: number;
  /** Each game's result, oldest first. */
  results: ("W" | "L" | "OTL")[];
  /** Null where the format names none. */
  conference: string | null;
  division: string | null;
  leagueRank: number;
  conferenceRank: number | null;
  divisionRank: number | null;
  /** Null outside a playoff place, before the first game, and if the real playoffs differ. `wildCard` counts from 1. */
  playoffPlace: { seed: number; wildCard: number | null; opponent: Team } | null;
}

/** The opponent that the top seed picked, once a playoff game of theirs is on the schedule. */
export function pickedOpponent({ games, teams }: SeasonSchedule, order: Uint8Array): number | undefined {
  const top = teams[order[0]].id;
  const opener = games.find(
    ({ type, home, away }) => type === "playoffs" && [home.id, away.id].includes(top),
  );
  return opener && teams.findIndex(({ id }) => id !== top && [opener.home.id, opener.away.id].includes(id));
}

/** Whether every first-round series on the schedule is one of this bracket's. A wrong format or missing games can part them. */
function fitsPlayoffs(schedule: SeasonSchedule, bracket: Uint8Array): boolean {
  const slotOf = ({ team }: { team: Team }) => bracket.indexOf(schedule.teams.indexOf(team));
  return seriesOf(schedule).every(
    ({ round, sides }) => round > 0 || (slotOf(sides[0]) ^ 1) === slotOf(sides[1]),
  );
}

function recordsOf({ teams, games }: SeasonSchedule, league: League) {
  const blank = recordsByOutcome(league.points, "home")[outcomeOf(null)];
  const records = teams.map((team) => ({
    ...blank,
    team,
    goalsFor: 0,
    goalsAgainst: 0,
    results: [] as StandingsRow["results"],
  }));
  const byId = new Map(records.map((record) => [record.team.id, record]));
  const byOutcome = SIDES.map((side) => recordsByOutcome(league.points, side));
  for (const game of games) {
    for (const [at, side] of SIDES.entries()) {
      const record = byId.get(game[side].id);
      if (!record || !game.result || game.type !== "regular") continue;
      const added = byOutcome[at][outcomeOf(game.result)];
      for (const count of RECORD_COUNTS) record[count] += added[count];
      record.goalsFor += game.result[`${side}Score`];
      record.goalsAgainst += game.result[`${otherSide(side)}Score`];
      record.results.push(added.wins ? "W" : added.losses ? "L" : "OTL");
    }
  }
  return records;
}

/** The regular season's table, first to last, with the playoffs as they would be if it ended here. */
export function standingsOf(schedule: SeasonSchedule, league: League): StandingsRow[] {
  const { teams, format } = schedule;
  const records = recordsOf(schedule, league);
  const ranking = new Ranking(schedule, league.points);
  const order = ranking.rank();
  const seeding = records.some(({ gp }) => gp > 0) ? Seeding.of(schedule) : null;
  const isFinal = ranking.remaining.length === 0;
  const seeded = seeding?.seed(order, isFinal ? pickedOpponent(schedule, order) : undefined);
  const bracket = seeded && (!isFinal || fitsPlayoffs(schedule, seeded)) ? seeded : undefined;
  const divisions = [...order].map((team) => (format && divisionOf(format, teams[team])) ?? null);

  return [...order].map((team, place) => {
    const own = divisions[place];
    const above = divisions.slice(0, place + 1);
    const slot = bracket?.indexOf(team) ?? -1;
    return {
      ...records[team],
      conference: own?.conference ?? null,
      division: own?.name ?? null,
      leagueRank: place + 1,
      conferenceRank: own?.conference
        ? above.filter((other) => other?.conference === own.conference).length
        : null,
      divisionRank: own && above.filter((other) => other === own).length,
      playoffPlace:
        seeding && bracket && slot >= 0
          ? {
              seed: seeding.seeds[team],
              wildCard: seeding.wildCards[team] || null,
              opponent: teams[bracket[slot ^ 1]],
            }
          : null,
    };
  });
}
