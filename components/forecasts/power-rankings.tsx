import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { MOVE_DAYS, type RankedTeam } from "#lib/forecasts/rankings.ts";
import { intervalWords } from "#lib/validation/words.ts";

interface Props {
  teams: (RankedTeam & { name: string; nickname: string; href?: string })[];
  /** Such as "2023-24, after the games of Jan 31, 2024". */
  when: string;
}

export const STRENGTH_AXIS = { label: "Chance of beating an average team", format: "percent0" } as const;

export function RankingsFigure({ teams, when }: Props) {
  const above = teams.filter(({ low }) => low > 0.5).length;
  const below = teams.filter(({ high }) => high < 0.5).length;
  const count = (number: number) => (number === 0 ? "none is" : number === 1 ? "one is" : `${number} are`);
  return (
    <IntervalFigure
      id="power-rankings"
      title={
        above + below === 0
          ? "No team stands clearly apart from the average"
          : `Of ${teams.length} teams, ${count(above)} clearly above average and ${count(below)} clearly below`
      }
      subtitle={`On neutral ice. ${when}.`}
      note="Lines show the likely range (80%) of how good a team really is."
      label="Each team's chance of beating an average team"
      x={STRENGTH_AXIS}
      references={[{ x: 0.5 }]}
      rows={teams.map(({ rank, nickname, chance, low, high, href }) => ({
        label: `${rank}. ${nickname}`,
        value: chance,
        color: low > 0.5 ? COLORS.high : high < 0.5 ? COLORS.low : COLORS.muted,
        ...{ low, high, href },
      }))}
    />
  );
}

const part = (id: string, label: string, what: string) =>
  ({
    id,
    label,
    definition: `The percentage points of the chance that come from ${what}.`,
    format: "signed1",
    good: "high",
  }) as const;

export function RankingsTable({ teams, when }: Props) {
  return (
    <DataTable
      id="rankings"
      label={`Power rankings, ${when}`}
      pageSize={teams.length}
      shade
      columns={[
        { id: "name", label: "Team", href: "{href}" },
        {
          id: "chance",
          label: "Win chance",
          definition: `${STRENGTH_AXIS.label} on neutral ice.`,
          format: "percent1",
          good: "high",
        },
        part("attack", "Attack", "its chances, shooters and goals at even strength"),
        part("defence", "Defence", "what its skaters allow at even strength"),
        part("specialTeams", "Special teams", "its power play and penalty kill, and how often it has each"),
        part("goaltending", "Goalies", "its usual mix of starters"),
        part("lineup", "Line-up", "the skaters it now dresses, against those who earned its rating"),
        { id: "range", label: "80% range", sortable: false },
        {
          id: "move",
          label: "Move",
          definition: `Places gained in the last ${MOVE_DAYS} days.`,
          format: "signed0",
        },
        {
          id: "gp",
          label: "GP",
          definition: "Games played this season, playoffs included.",
          format: "integer",
        },
      ]}
      rows={teams.map((team) => ({ ...team, range: intervalWords(team, "percent0") }))}
    />
  );
}
