import { greatest, sort } from "d3-array";
import { type OddsHistory, oddsOf } from "#lib/forecasts/season/history.ts";
import {
  type DayOdds,
  formatSimulated,
  formatStageChance,
  settled,
  type TeamOdds,
} from "#lib/forecasts/season/odds.ts";
import { formatNumber, listWords } from "#lib/format/format.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import { formatMismatch } from "#lib/hockey/standings/seeding.ts";
import type { Clubs } from "./clubs.ts";

const CLOSEST_RACES = 3;

export const titleChance = ({ stages }: TeamOdds) => stages.at(-1) ?? 0;

/** The champion or the favourite, and otherwise the team with the most projected points. */
export function describeFavourite({ teams }: DayOdds, clubs: Clubs): string {
  const [top] = teams;
  if (top.stages.length === 0) {
    const verb = top.gamesLeft > 0 ? "are heading for" : "have";
    return `${clubs[top.teamId].fullName} ${verb} the most points, ${formatNumber(top.points)}`;
  }
  const favourite = greatest(teams, titleChance) ?? top;
  const { fullName } = clubs[favourite.teamId];
  const title = favourite.stages.length - 1;
  return settled(favourite, title)
    ? `${fullName} won the title`
    : `${fullName} are the title favourites, at ${formatStageChance(favourite, title)}`;
}

/** Where the champion began, or which places are most in doubt. */
export function describeRace({ teams }: DayOdds, history: OddsHistory, clubs: Clubs): string {
  if (teams[0].stages.length === 0) return "";
  const champion = teams.find((team) => settled(team, team.stages.length - 1));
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
