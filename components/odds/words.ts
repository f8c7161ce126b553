import { sort } from "d3-array";
import { type OddsHistory, oddsOf } from "#lib/forecasts/season/history.ts";
import {
  type DayOdds,
  favouriteOf,
  favouriteWords,
  formatSimulated,
  formatStageChance,
  hasWonTitle,
  titleChance,
} from "#lib/forecasts/season/odds.ts";
import { formatNumber, listWords } from "#lib/format/format.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import { formatMismatch } from "#lib/hockey/standings/seeding.ts";
import type { Clubs } from "./clubs.ts";

const CLOSEST_RACES = 3;

/** The champion or the favourite, and otherwise the team with the most projected points. */
export function describeFavourite({ teams }: DayOdds, clubs: Clubs): string {
  const favourite = favouriteOf(teams);
  if (favourite) return favouriteWords(clubs[favourite.teamId].fullName, favourite);
  const [{ teamId, gamesLeft, points }] = teams;
  return `${clubs[teamId].fullName} ${gamesLeft > 0 ? "are heading for" : "have"} the most points, ${formatNumber(points)}`;
}

/** Where the champion began, or which places are most in doubt. */
export function describeRace({ teams }: DayOdds, history: OddsHistory, clubs: Clubs): string {
  if (teams[0].stages.length === 0) return "";
  const champion = teams.find(hasWonTitle);
  const before = champion && oddsOf(history[0], champion.teamId);
  if (before?.stages.length)
    return `Before the season, their chance was ${formatSimulated(titleChance(before))}.`;
  const open = sort(
    teams.filter(({ stages }) => Math.abs(stages[0] - 0.5) < 0.45),
    ({ stages }) => Math.abs(stages[0] - 0.5),
  ).slice(0, CLOSEST_RACES);
  const words = sort(open, ({ stages }) => -stages[0]).map(
    (team) => `${clubs[team.teamId].name} (${formatStageChance(team)})`,
  );
  return words.length > 0 ? `Closest to the playoff line: ${listWords(words)}.` : "";
}

export function whyPointsAlone(schedule: SeasonSchedule): string {
  if (!schedule.format) return "This season's playoff format has not been described.";
  if (!schedule.format.playoffs) return "This season's playoffs did not follow from the table.";
  return formatMismatch(schedule) ?? "The playoff games loaded do not fit the bracket that the table gives.";
}
