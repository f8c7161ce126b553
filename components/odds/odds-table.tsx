import { sort } from "d3-array";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { type OddsHistory, oddsOf } from "#lib/forecasts/season/history.ts";
import { formatStageChance, type TeamOdds, titleChance } from "#lib/forecasts/season/odds.ts";
import type { PlayoffRound } from "#lib/hockey/standings/format.ts";
import type { Clubs } from "./clubs.ts";

interface Props {
  id: string;
  label: string;
  teams: readonly TeamOdds[];
  rounds: readonly PlayoffRound[];
  clubs: Clubs;
  weekAgo?: OddsHistory[number];
}

export function OddsTable({ id, label, teams, rounds, clubs, weekAgo }: Props) {
  const stages =
    rounds.length === 0
      ? []
      : [
          {
            id: "playoffs",
            label: "Playoffs",
            definition:
              "The chance of a playoff place. “Clinched” and “Out” mean that no results could change it.",
          },
          ...rounds.slice(1).map(({ name }, at) => ({
            id: `round_${at + 2}`,
            label: name,
            definition: "The chance of reaching this round.",
          })),
          { id: "title", label: "Title", definition: "The chance of winning the last round." },
        ];
  const chances = stages.map(
    (stage, at): Column => ({
      ...stage,
      format: "percent0",
      display: `${stage.id}_text`,
      ...(at === 0 && { good: "high" }),
    }),
  );
  const isOver = teams.every(({ gamesLeft }) => gamesLeft === 0);
  const projected: Column = {
    id: "points",
    label: "Projected points",
    definition: "The average final total. In small print is the range that holds 8 in 10 simulated seasons.",
    format: "integer",
    good: "high",
    detail: "range",
  };
  const change: Column = {
    id: "change",
    label: "Past week",
    definition: "The change in the chance of the playoffs over seven days, in percentage points.",
    format: "signed0",
  };
  const columns: Column[] = [
    { id: "team", label: "Team", href: "{href}" },
    // Once the table is final the title is the question, so it comes first on a narrow screen.
    ...(isOver ? chances.toReversed() : [...chances.slice(0, 1), projected, ...chances.slice(1)]),
    ...(!isOver && weekAgo && stages.length > 0 ? [change] : []),
    { id: "points_now", label: isOver ? "Points" : "Points now", format: "integer" },
    { id: "gp", label: "GP", name: "Games played", format: "integer" },
  ];
  const ordered = isOver
    ? sort(
        teams,
        (team) => -titleChance(team),
        ({ assured }) => -assured,
      )
    : sort(teams, ({ stages }) => -(stages[0] ?? 0));
  const rows = ordered.map((team) => {
    const before = oddsOf(weekAgo, team.teamId)?.stages[0];
    return {
      team: clubs[team.teamId].name,
      href: clubs[team.teamId].href,
      points: team.points,
      range: `${team.pointsLow}–${team.pointsHigh}`,
      points_now: team.pointsNow,
      gp: team.gp,
      change: before === undefined ? null : Math.round(100 * (team.stages[0] - before)),
      ...Object.fromEntries(
        stages.flatMap(({ id }, stage) => [
          [id, team.stages[stage]],
          [`${id}_text`, wordOf(team, stage)],
        ]),
      ),
    };
  });
  return (
    <DataTable id={id} label={label} columns={columns} rows={rows} pageSize={rows.length} shade={!isOver} />
  );
}

/** A team is out once, at the first stage that it cannot reach. */
function wordOf(team: TeamOdds, stage: number): string | null {
  if (team.out && stage > team.assured) return null;
  return stage > 0 && stage < team.assured && stage < team.stages.length - 1
    ? "Reached"
    : formatStageChance(team, stage);
}
