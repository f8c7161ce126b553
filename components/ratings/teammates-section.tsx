import { playerHref } from "#components/layout/addresses.ts";
import { Section } from "#components/layout/section.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import type { PlayerRatings } from "#lib/boards/player-ratings.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

/** The with-and-without table. */
export function TeammatesSection({
  league,
  ratings: { season, to, one, teammates },
}: {
  league: LeagueId;
  ratings: PlayerRatings;
}) {
  const sameGames = filterParams({ season, to });
  const together = `/${league}/together?${sameGames}&players=`;
  const share = (id: string, label: string, who: string): Column => ({
    id,
    label,
    definition: `The team's share of 5v5 expected goals with ${who}.`,
    format: "percent1",
    good: "high",
  });
  return (
    <Section
      id="teammates"
      title="With and without"
      lede={`The team's share of 5v5 expected goals with ${one.name} and each regular partner, together and apart. A few dozen minutes say little.`}
      more={{ href: `${together}${one.id}`, label: "Choose any two or three" }}
    >
      <DataTable
        id="teammates"
        label={`${one.name} with and without each teammate, ${seasonLabel(season)}`}
        sort="-minutes"
        empty="No minutes at 5v5"
        columns={[
          {
            id: "name",
            label: "Teammate",
            href: playerHref(league, "{id}", sameGames),
            detail: "team",
          },
          {
            id: "minutes",
            label: "Minutes together",
            format: "integer",
            href: `${together}${one.id},{id}&team={team}`,
          },
          share("together", "Together", "both on the ice"),
          share("playerApart", "Without teammate", `${one.name} on and the teammate off`),
          share("teammateApart", "Teammate without", `the teammate on and ${one.name} off`),
          {
            id: "teammateMinutes",
            label: "Minutes apart",
            definition: `The teammate's 5v5 minutes without ${one.name}.`,
            format: "integer",
          },
          {
            id: "lift",
            label: "Lift",
            definition: `How much better the teammate's share was with ${one.name} than without.`,
            format: "signedPercent1",
            good: "high",
          },
        ]}
        rows={teammates.map(({ teammateId, distinctName, team, together, playerApart, teammateApart }) => ({
          id: teammateId,
          name: distinctName,
          team,
          minutes: together.minutes,
          together: together.xgShare,
          playerApart: playerApart.xgShare,
          teammateApart: teammateApart.xgShare,
          teammateMinutes: teammateApart.minutes,
          lift:
            together.xgShare === null || teammateApart.xgShare === null
              ? null
              : together.xgShare - teammateApart.xgShare,
        }))}
      />
    </Section>
  );
}
