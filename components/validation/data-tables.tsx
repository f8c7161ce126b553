import { groups, sum } from "d3-array";
import { gameHref } from "#components/layout/addresses.ts";
import { DataTable } from "#components/table/data-table.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { repairLabel } from "#lib/hockey/repairs.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { DataReport, RepairCount, SeasonQuality } from "#lib/validation/data-quality.ts";
import { listSeasons } from "#lib/validation/words.ts";

const count = (id: string, label: string, definition?: string) =>
  ({ id, label, definition, format: "integer" }) as const;

export function CoverageTable({ seasons, missing }: DataReport) {
  const rows = [
    ...seasons.map(({ shifts, attempts, ...season }) => ({
      ...season,
      ...attempts,
      season: seasonLabel(season.season),
    })),
    ...missing.map((season) => ({ season: seasonLabel(season), regular: 0, playoffs: 0 })),
  ];
  return (
    <DataTable
      id="coverage"
      label="Games and attempts by season"
      sort="-season"
      rows={rows}
      columns={[
        { id: "season", label: "Season" },

        count("regular", "Regular season"),
        count("playoffs", "Playoffs"),
        count(
          "bootstrap",
          "Provisional",
          "Games valued by a fit that had seen them. They are left out of every test of xG or of the odds.",
        ),
        count("modelled", "Modelled attempts", "Unblocked attempts at a goalie, with a location."),
        count("empty_net", "Empty net", "Valued by a small model of their own."),
        count("penalty_shot", "Penalty shots", "Given a fixed value."),
        count("imputed", "No location", "Given a fixed value."),
        { id: "firstDate", label: "First game", format: "date" },
        { id: "lastDate", label: "Last game", format: "date" },
      ]}
    />
  );
}

export function ShiftTable({ seasons }: { seasons: readonly SeasonQuality[] }) {
  return (
    <DataTable
      id="shifts"
      label="Games by the source of their shifts"
      sort="-season"
      rows={seasons.map(({ season, shifts, regular, playoffs }) => ({
        season: seasonLabel(season),
        ...shifts,
        covered: 1 - shifts.none / (regular + playoffs),
      }))}
      columns={[
        { id: "season", label: "Season" },
        count("recorded", "Recorded"),
        count("estimated", "Estimated"),
        count("none", "Missing"),
        { id: "covered", label: "With shifts", format: "percent0" },
      ]}
    />
  );
}

export function RepairTable({ league, repairs }: { league: LeagueId; repairs: readonly RepairCount[] }) {
  const everySeason = new Set(repairs.map(({ season }) => season)).size;
  const rows = groups(repairs, ({ kind }) => kind).map(([kind, own]) => {
    const worst = own.reduce((most, one) => (one.worstRepairs > most.worstRepairs ? one : most));
    return {
      fault: repairLabel(kind),
      repairs: sum(own, (one) => one.repairs),
      games: sum(own, (one) => one.games),
      seasons: own.length === everySeason && own.length > 2 ? "All" : listSeasons(own),
      worst: String(worst.worstGameId),
    };
  });
  return (
    <DataTable
      id="repairs"
      label="Repairs by kind"
      sort="-repairs"
      pageSize={40}
      empty="No game needed a repair"
      rows={rows}
      columns={[
        { id: "fault", label: "Fault and remedy", wrap: true },
        count("repairs", "Repairs"),
        count("games", "Games"),
        { id: "seasons", label: "Seasons", wrap: true },
        { id: "worst", label: "Game with most", href: gameHref(league, "{worst}") },
      ]}
    />
  );
}
