import { DataTable } from "#components/table/data-table.tsx";
import type { Role } from "#lib/ekf/settings.ts";
import { oddsEffect, type TalentStanding } from "#lib/ekf/trajectory.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { intervalWords } from "#lib/validation/words.ts";
import { TALENT_WORDS } from "./talent-chart.tsx";

interface Props {
  league: League;
  role: Role;
  season: Season;
  label: string;
  standings: readonly TalentStanding[];
}

export function TalentTable({ league, role, season, label, standings }: Props) {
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
          href: `/${league.id}/players/{id}?season=${seasonLabel(season)}`,
        },
        {
          id: "talent",
          label: skill,
          format: "signedPercent1",
          definition: `${axis}, as estimated after the season's last game.`,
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
