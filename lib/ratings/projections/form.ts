// How good each player is now, before any ageing.

import { group, sum } from "d3-array";
import { type PositionGroup, positionGroup } from "#lib/hockey/game.ts";
import { assistsOf, type Counts, type LeagueSeason, type Stat } from "./league-season.ts";
import { type Averages, type PlayerRecord, recordsOf } from "./records.ts";
import { PROJECTION_SETTINGS } from "./settings.ts";

/** Per game. `seconds` is null where no game has shifts. */
export interface Rates {
  goals: number;
  assists: number;
  seconds: number | null;
  war: number;
}

export interface Form extends Rates {
  record: PlayerRecord;
  group: PositionGroup;
  /** Ice time and points, as multiples of the position's average. Both are 1 where they are not known. */
  time: number;
  scoring: number;
}

const blend = (total: number, games: number, prior: number, priorGames: number) =>
  (total + priorGames * prior) / (games + priorGames);

function timeOf(counts: Counts): number {
  const { fringeTime, priorGames } = PROJECTION_SETTINGS.role;
  return blend(counts.seconds, counts.timedGames, fringeTime, priorGames);
}

/** Ice time and power-play time, or without shifts shots, as a multiple of the position's average. */
function roleOf(counts: Counts, hasShifts: boolean): number {
  const { priorGames, fringeTime, fringePowerPlay, powerPlayWeight, shotGames } = PROJECTION_SETTINGS.role;
  if (!hasShifts) return blend(counts.shots, counts.games, fringeTime, shotGames);
  const powerPlay = blend(counts.powerPlaySeconds, counts.timedGames, fringePowerPlay, priorGames);
  return (1 - powerPlayWeight) * timeOf(counts) + powerPlayWeight * powerPlay;
}

/** Goals and assists in proportion to the truth; `formsOf` sets their level. */
function scoringOf({ skill, regular, recent }: PlayerRecord, hasShifts: boolean) {
  const { prior, goals, assists, spread, roleChangePower } = PROJECTION_SETTINGS;
  const [usualRole, role] = [roleOf(regular, hasShifts), roleOf(recent, hasShifts)];
  const expected = prior.level * usualRole ** prior.power;
  const mix = (main: Stat, other: Stat, otherWeight: number, priorGames: number) =>
    blend((1 - otherWeight) * skill[main] + otherWeight * skill[other], skill.games, expected, priorGames);
  const onIce = (stat: Stat) => blend(skill[stat], skill.timedGames, expected, assists.luckGames);
  // Assists swell when linemates' shots go in more often than they should, and that does not last.
  const luck = (onIce("onIceGoals") / onIce("onIceXg")) ** assists.luckPower;
  const promotion = hasShifts ? (role / usualRole) ** roleChangePower : 1;
  const passing = mix("primaryAssists", "secondaryAssists", assists.secondaryWeight, assists.priorGames);
  return {
    goals: promotion * mix("goals", "ixg", goals.xgWeight, goals.priorGames) ** spread,
    assists: promotion * (passing / luck) ** spread,
  };
}

function warRate({ wins, regular }: PlayerRecord, average: Averages[PositionGroup], scoring: number): number {
  const { war } = PROJECTION_SETTINGS;
  const part = (name: keyof typeof wins, priorGames: number) =>
    blend(wins[name], regular.games, average[name] * war.priorLevel, priorGames);
  return (
    part("onIceWar", war.onIceGames) +
    part("finishingWar", war.finishingGames) +
    part("penaltiesWar", war.penaltiesGames) +
    part("goaltendingWar", war.goaltendingGames) +
    war.scoring * (scoring - 1) * (average.goals + assistsOf(average))
  );
}

/** The form of everyone with a record, at the end of `seasons`. */
export function formsOf(seasons: readonly LeagueSeason[]): Form[] {
  const { records, averages } = recordsOf(seasons);
  const byGroup = group(records, ({ latest }) => positionGroup(latest.position));
  return [...byGroup].flatMap(([group, members]) => {
    const average = averages[group];
    const hasShifts = average.seconds > 0;
    const raw = members.map((record) => scoringOf(record, hasShifts));
    // Scaled so that the position as a whole goes on scoring as it does now.
    const games = sum(members, ({ recent }) => recent.games);
    const [goalScale, assistScale] = (["goals", "assists"] as const).map(
      (stat) => games / sum(members, ({ recent }, at) => recent.games * raw[at][stat]),
    );
    return members.map((record, at) => {
      const goals = raw[at].goals * goalScale * average.goals;
      const assists = raw[at].assists * assistScale * assistsOf(average);
      const scoring = (goals + assists) / (average.goals + assistsOf(average)) || 1;
      const time =
        group === "G" || !hasShifts ? 1 : 1 + PROJECTION_SETTINGS.iceTime.kept * (timeOf(record.recent) - 1);
      return {
        record,
        group,
        time,
        scoring,
        goals,
        assists,
        seconds: hasShifts ? time * average.seconds : null,
        war: warRate(record, average, scoring),
      };
    });
  });
}
