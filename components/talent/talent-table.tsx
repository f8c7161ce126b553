import { playerHref } from "#components/layout/addresses.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import type { Role } from "#lib/ekf/settings.ts";
import { oddsEffect, type TalentStanding } from "#lib/ekf/trajectory.ts";
import { formatDate } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { intervalWords } from "#lib/validation/words.ts";
import { TALENT_WORDS } from "./talent-chart.tsx";

interface Props {
  league: League;
  role: Role;
  season: Season;
  /** The day that the estimates stand at, if it is before the season's end. */
  to?: string;
  label: string;
  standings: readonly TalentStanding[];
}

export function TalentTable({ league, role, season, to, label, standings }: Props) {
  const rows = standings.map((player) => {
    const { value, low, high } = oddsEffect(player, role);
    const interval = intervalWords({ low, high }, "signedPercent0");
    return { id: player.id, name: player.distinctName, talent: value, low, interval, shots: player.shots };
  });
  const { skill, axis } = TALENT_WORDS[role];
  const counted = league.recordsMisses ? "Unblocked attempts" : "Shots on goal";
  return (
    <DataTable
      id={role}
      label={label}
      sort="-talent"
      pageSize={10}
      ranked
      rows={rows}
      columns={[
        {
          id: "name",
          label: role === "goalie" ? "Goalie" : "Skater",
          href: playerHref(league.id, "{id}", filterParams({ season, to })),
        },
        {
          id: "talent",
          label: skill,
          format: "signedPercent1",
          definition: `${axis}, as estimated after ${to ? formatDate(to) : "the season's last game"}.`,
        },
        {
          id: "low",
          label: "Likely range",
          format: "signedPercent1",
          display: "interval",
          definition: "Where the true talent probably lies (95%). It sorts by its lower end.",
        },
        {
          id: "shots",
          label: "Shots",
          format: "integer",
          definition: `${counted} that the model valued that season, playoffs included. Earlier seasons count toward the estimate too.`,
        },
      ]}
    />
  );
}
