import { gameHref, playerHref, teamHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import type { Column } from "#components/table/columns.ts";
import { columnOf } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import type { Metric } from "#lib/boards/metric.ts";
import { acrossSeasons, type ProfileFilters } from "#lib/boards/profile.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import type { GameRow, SeasonRow, Splits } from "#lib/db/boards/splits.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

const columnsOf = (metrics: readonly Metric[]) => metrics.map(columnOf);

/** In one game, ice time reads best as minutes and seconds. */
function gameColumnsOf(metrics: readonly Metric[]): Column[] {
  return columnsOf(metrics).map((column) => (column.id === "toi" ? { ...column, format: "clock" } : column));
}

interface TableProps<Row> {
  league: LeagueId;
  label: string;
  table: Splits<Row>;
}

const ENDINGS = { regulation: "", overtime: " OT", shootout: " SO" };

const XG_SCORE: Column = {
  id: "xg_scoreline",
  label: "xG score",
  definition: "Each side's expected goals over the whole game, with shots at an empty net left out.",
  sortable: false,
};

export function GameLog({ league, label, table }: TableProps<GameRow>) {
  const wasTraded = new Set(table.rows.flatMap(({ teams }) => teams)).size > 1;
  return (
    <DataTable
      id="log"
      label={label}
      sort="-date"
      pageSize={15}
      empty="No games fit these filters"
      columns={[
        { id: "date", label: "Date", format: "date", href: gameHref(league, "{game_id}") },
        ...(wasTraded ? [{ id: "team", label: "Team" }] : []),
        { id: "opponent", label: "Opponent" },
        { id: "result", label: "Result" },
        ...(table.rows.some(({ xgScore }) => xgScore) ? [XG_SCORE] : []),
        ...gameColumnsOf(table.columns),
      ]}
      rows={table.rows.map((row) => ({
        game_id: row.gameId,
        date: row.date,
        team: row.teams[0],
        opponent: `${row.isHome ? "v" : "at"} ${row.opponent}`,
        result: `${row.score > row.opponentScore ? "W" : "L"} ${row.score}–${row.opponentScore}${ENDINGS[row.ending]}`,
        ...(row.xgScore && {
          xg_scoreline: `${formatNumber(row.xgScore.own, "decimal1")}–${formatNumber(row.xgScore.opponent, "decimal1")}`,
        }),
        ...row.values,
      }))}
    />
  );
}

/** Each row opens the page at `path` on its season. A season with several teams is followed by its rows in `byTeam`. */
export function SeasonTable({
  label,
  table,
  byTeam = [],
  path,
  filters,
}: Omit<TableProps<SeasonRow>, "league"> & { byTeam?: SeasonRow[]; path: string; filters: ProfileFilters }) {
  const rows = table.rows.toReversed().flatMap((row) => {
    const own = byTeam.filter(({ season, type }) => season === row.season && type === row.type);
    const highlight = row.season === filters.season && [row.type, "all"].includes(filters.type);
    const teams = own.length > 0 ? [formatCount(own.length, "team")] : row.teams;
    return [{ ...row, teams, highlight }, ...own.toReversed().map((part) => ({ ...part, highlight: false }))];
  });
  return (
    <DataTable
      id="seasons"
      label={label}
      pageSize={40}
      empty="No games fit these filters"
      columns={[
        { id: "season", label: "Season", href: "{href}", detail: "games" },
        { id: "team", label: "Team" },
        ...columnsOf(table.columns),
      ]}
      rows={rows.map(({ season, type, teams, highlight, values }) => ({
        season: seasonLabel(season),
        games: type === "playoffs" ? "Playoffs" : null,
        href: `${path}?${filterParams({ ...acrossSeasons(filters), season, type })}`,
        team: teams.join("/"),
        highlight,
        ...values,
      }))}
    />
  );
}

interface PlayersProps extends TableProps<MetricRow> {
  id: string;
  heading: string;
  sort: string;
  /** What the players' own pages open on. */
  filters: Partial<ProfileFilters>;
  oneGame?: boolean;
}

export function PlayersTable({ league, table, heading, filters, oneGame, ...shown }: PlayersProps) {
  return (
    <div className="min-w-0">
      <DataTable
        {...shown}
        empty="Nobody fits these filters"
        columns={[
          {
            id: "name",
            label: heading,
            href: playerHref(league, "{id}", filterParams(filters)),
            detail: "detail",
          },
          ...(oneGame ? gameColumnsOf : columnsOf)(table.columns),
        ]}
        rows={table.rows.map(({ id, name, position, teams, values }) => ({
          id,
          name,
          detail: position !== "G" ? position : oneGame ? teams[0] : null,
          ...values,
        }))}
      />
    </div>
  );
}

export function TeamLink({
  league,
  abbrev,
  filters,
  children,
}: {
  league: LeagueId;
  abbrev: string;
  filters: Partial<ProfileFilters>;
  children: string;
}) {
  return (
    <Link href={teamHref(league, abbrev, filterParams(filters))} className="link">
      {children}
    </Link>
  );
}
