import { playerHref } from "#components/layout/addresses.ts";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import type { League } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Projection } from "#lib/ratings/projections/projector.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { intervalWords } from "#lib/validation/words.ts";

/** `actual` is the season's real points, or a goalie's WAR, so far. */
export type ShownProjection = Projection & { name: string; team: string; actual: number | null };

interface Props {
  league: League;
  label: string;
  rows: readonly ShownProjection[];
  /** The season whose player pages the names lead to. */
  linkedSeason: Season;
  isFinished: boolean;
}

const RANGE = "Four players in five finish within their range. It sorts by its upper end.";
const rounded = (value: number | null) => value && roundTo(value, 2);

function columnsOf({ league, rows, linkedSeason, isFinished }: Props): Column[] {
  const isRest = rows.some(({ horizon }) => horizon === "rest");
  const areSkaters = rows.some(({ points }) => points !== null);
  const figure = (id: string, label: string, name: string, format: Column["format"] = "integer"): Column => ({
    id,
    label,
    name,
    format,
  });
  const range = (of: string, label: string): Column => ({
    id: `${of}_high`,
    label: "Likely range",
    name: `Likely range of ${label}`,
    format: "decimal1",
    display: `${of}_range`,
    definition: RANGE,
  });
  const stat = areSkaters ? "points" : "WAR";
  const actual = figure(
    "actual",
    isFinished ? "Actual" : "So far",
    isFinished ? `Actual ${stat}` : `${areSkaters ? "Points" : "WAR"} so far this season`,
    areSkaters ? "integer" : "decimal1",
  );
  const actuals = rows.some((row) => row.actual !== null) ? [actual] : [];
  const war = [figure("war", "WAR", "Projected wins above replacement", "decimal1"), range("war", "WAR")];
  const games = figure("gp", "GP", "Projected games played");
  return [
    {
      id: "name",
      label: areSkaters ? "Skater" : "Goalie",
      detail: "team",
      href: playerHref(league.id, "{player_id}", `season=${seasonLabel(linkedSeason)}`),
    },
    ...(areSkaters
      ? [
          figure("points", "P", "Projected points"),
          range("points", "points"),
          ...actuals,
          games,
          figure("goals", "G", "Projected goals"),
          figure("assists", "A", "Projected assists"),
          ...(rows.some(({ minutes }) => minutes !== null)
            ? [figure("toi_per_game", "TOI/GP", "Projected ice time a game", "clock")]
            : []),
          ...war,
        ]
      : [...war, ...actuals, games]),
    figure("age", "Age", "Age on 1 October of the season"),
    ...(isRest
      ? []
      : [
          {
            ...figure("play_chance", "Plays", "Chance of playing", "percent0"),
            definition:
              "The chance of playing in the league at all that season, judged from age and record alone.",
          },
        ]),
  ];
}

export function ProjectionTable(props: Props) {
  const columns = columnsOf(props);
  const rows = props.rows.map((row) => ({
    player_id: row.playerId,
    name: row.name,
    team: row.team,
    age: row.age,
    gp: rounded(row.games),
    toi_per_game: rounded(row.minutes && row.minutes / row.games),
    // Whole numbers that add up to the points shown.
    goals: row.goals && Math.round(row.goals),
    assists: row.points && Math.round(roundTo(row.points, 2)) - Math.round(row.goals ?? 0),
    points: rounded(row.points),
    points_high: rounded(row.pointsHigh),
    points_range: intervalWords({ low: row.pointsLow ?? 0, high: row.pointsHigh ?? 0 }, "integer"),
    war: rounded(row.war),
    war_high: rounded(row.warHigh),
    war_range: intervalWords({ low: row.warLow, high: row.warHigh }, "decimal1"),
    // Nobody is certain to play, and 100% would say so.
    play_chance: rounded(Math.min(row.playChance, 0.99)),
    actual: rounded(row.actual),
  }));
  return (
    <DataTable
      id="players"
      label={props.label}
      columns={columns}
      rows={rows}
      sort={`-${columns[1].id}`}
      ranked
    />
  );
}
