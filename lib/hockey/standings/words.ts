import { formatCount } from "#lib/format/format.ts";
import type { SeasonSchedule } from "../fixture.ts";
import type { League } from "../league.ts";
import type { SeasonFormat, TieBreak } from "./format.ts";
import { formatMismatch } from "./seeding.ts";
import { USUAL_TIE_BREAKS } from "./shipped-formats.ts";
import type { StandingsRow } from "./table.ts";

const TIE_BREAK_WORDS: Record<TieBreak, string> = {
  fewer_games: "fewer games played",
  regulation_wins: "regulation wins",
  regulation_and_overtime_wins: "wins in regulation or overtime",
  wins: "all wins",
  head_to_head: "points in games between the tied teams",
  goal_difference: "goal difference",
  goals: "goals scored",
};

export function describePoints({ points }: League): string {
  const { regulationWin, extraTimeWin, extraTimeLoss } = points;
  const win = formatCount(regulationWin, "point");
  return regulationWin === extraTimeWin
    ? `A win is worth ${win}. A loss in overtime or a shootout is worth ${extraTimeLoss}.`
    : `A regulation win is worth ${win}. After overtime or a shootout, the winner gets ${extraTimeWin} and the loser ${extraTimeLoss}.`;
}

export function describeTieBreaks(format: SeasonFormat | null): string {
  const words = (format?.tieBreaks ?? USUAL_TIE_BREAKS).map((tieBreak) => TIE_BREAK_WORDS[tieBreak]);
  return words.length > 0 ? `Ties are broken by, in order: ${words.join("; ")}.` : "";
}

export function describeQualifying({ playoffs }: SeasonFormat): string {
  if (!playoffs) return "";
  const { within, places, wildCards, topSeedPicks } = playoffs;
  const top = places === 1 ? "The top team" : `The top ${places} teams`;
  const where = within === "league" ? "" : ` in each ${within}`;
  const others = wildCards > 0 ? `, with ${formatCount(wildCards, "wild card")} from each conference` : "";
  const pick = topSeedPicks ? " First place picks one of the last two as its opponent." : "";
  return `${top}${where} ${places === 1 ? "makes" : "make"} the playoffs${others}.${pick}`;
}

/** What a reader must know before trusting a table whose last game was on `date`. */
export function caveatsOf({
  schedule,
  date,
  rows,
}: {
  schedule: SeasonSchedule;
  date: string | null;
  rows: readonly StandingsRow[];
}): string[] {
  const { format, games, faults } = schedule;
  const mismatch = formatMismatch(schedule);
  const isContradicted =
    format?.playoffs && date && !mismatch && !rows.some(({ playoffPlace }) => playoffPlace);
  const overdue = games.filter(
    (game) =>
      date && game.date < date && game.type === "regular" && game.status === "scheduled" && !game.result,
  );
  return [
    ...(format ? [] : ["This season's divisions and playoffs have not been described, so it has one table."]),
    ...(mismatch ? [`${mismatch} No playoff places are shown.`] : []),
    ...(overdue.length > 0
      ? [`The table leaves out ${formatCount(overdue.length, "earlier game")} with no result loaded.`]
      : []),
    ...(isContradicted
      ? [
          "The playoff games loaded do not follow from this table and its format, so no playoff places are shown.",
        ]
      : []),
    ...faults,
  ];
}
