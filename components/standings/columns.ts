import { formatStageChance, type SeasonOdds } from "#lib/forecasts/season/odds.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import type { SeasonFormat } from "#lib/hockey/standings/format.ts";
import type { StandingsRow } from "#lib/hockey/standings/table.ts";

export interface StandingsColumn {
  label: string;
  definition: string;
  text(row: StandingsRow): string | number;
  isKey?: boolean;
}

const RECENT_GAMES = 10;

const column = (label: string, definition: string, text: StandingsColumn["text"]) => ({
  label,
  definition,
  text,
});

function recentRecord({ results }: StandingsRow): string {
  const recent = results.slice(-RECENT_GAMES);
  return ["W", "L", "OTL"].map((result) => recent.filter((each) => each === result).length).join("–");
}

/** A team's record, in as many parts as it takes to work out its points and to see why it leads a tie. */
export function recordColumns({ points }: League, format: SeasonFormat | null): StandingsColumn[] {
  const regulationWins = column("RW", "Wins in regulation.", (row) => row.regulationWins);
  const losses = column("L", "Losses that earned no point.", (row) => row.losses);
  const otLosses = column("OTL", "Losses in overtime or a shootout.", (row) => row.otLosses);
  const withoutShootouts = column(
    "ROW",
    "Wins in regulation or overtime.",
    (row) => row.regulationAndOvertimeWins,
  );
  const lateWins = column("OTW", "Wins in overtime or a shootout.", (row) => row.wins - row.regulationWins);
  return [
    column("GP", "Games played.", (row) => row.gp),
    { ...column("PTS", "Points.", (row) => row.points), isKey: true },
    ...(points.regulationWin === points.extraTimeWin
      ? [column("W", "Wins.", (row) => row.wins), losses, otLosses, regulationWins]
      : [regulationWins, lateWins, otLosses, losses]),
    ...(format?.tieBreaks.includes("regulation_and_overtime_wins") ? [withoutShootouts] : []),
    column("PTS%", "The share of the available points that the team took.", (row) =>
      formatNumber(row.points / (row.gp * points.regulationWin), "save"),
    ),
    column("GF", "Goals for. A shootout won counts as one.", (row) => row.goalsFor),
    column("GA", "Goals against. A shootout lost counts as one.", (row) => row.goalsAgainst),
    column("Diff", "Goal difference.", (row) => formatNumber(row.goalsFor - row.goalsAgainst, "signed0")),
    column("Last 10", "Wins, losses and overtime losses in the last ten games.", recentRecord),
  ];
}

export function playoffColumns(isOver: boolean, odds: SeasonOdds | undefined): StandingsColumn[] {
  const opponent = ({ playoffPlace }: StandingsRow) => playoffPlace?.opponent.abbrev ?? "";
  if (isOver) return [column("First round", "The first-round opponent.", opponent)];
  const chance = column(
    "Playoffs",
    "The chance of making them, from simulating the rest of the season.",
    ({ team }) => {
      const own = odds?.teams.find(({ teamId }) => teamId === team.id);
      return own?.stages.length ? formatStageChance(own) : "–";
    },
  );
  return [
    ...(odds ? [chance] : []),
    column("Would meet", "The first-round opponent, if the season ended here.", opponent),
  ];
}
