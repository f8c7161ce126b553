import { z } from "zod";
import { columnFormulas, joinedIds, metricsFor, type Rate } from "#lib/boards/catalogue.ts";
import { distinctColumns } from "#lib/boards/columns.ts";
import { boardFilters, type MetricFilters, metricFilters, scopeFilters } from "#lib/boards/filters.ts";
import { GAME_FIELDS } from "#lib/boards/play-records.ts";
import {
  columnName,
  type DataRecord,
  metricHeader,
  metricRecord,
  ratingsDateColumn,
} from "#lib/boards/records.ts";
import { type MetricRow, rounded } from "#lib/boards/rows.ts";
import type { GameRow, SeasonRow, Splits } from "#lib/db/boards/splits.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";

/** What a table's rows have besides a name and metrics. */
interface Lead<Row> {
  shape: z.ZodRawShape;
  of(row: Row): DataRecord;
}

export const BY_SEASON: Lead<SeasonRow> = {
  shape: { season: GAME_FIELDS.season, game_type: GAME_FIELDS.game_type },
  of: (row) => ({ season: seasonLabel(row.season), game_type: row.type }),
};

export const BY_GAME: Lead<GameRow> = {
  shape: {
    game_id: z.int().describe("The league's id for the game."),
    date: GAME_FIELDS.date,
    ...BY_SEASON.shape,
    venue: z.enum(["home", "away"]).describe("home or away."),
    opponent: z.string().describe("The other team's abbreviation."),
  },
  of: (row) => ({
    game_id: row.gameId,
    date: row.date,
    ...BY_SEASON.of(row),
    venue: row.isHome ? "home" : "away",
    opponent: row.opponent,
  }),
};

export const BY_TEAM_GAME: Lead<GameRow> = {
  shape: {
    ...BY_GAME.shape,
    xg_score: z.number().describe("Expected goals at every strength, less shots at an empty net."),
    opponent_xg_score: z.number().describe("The same for the other team."),
  },
  of: (row) => ({
    ...BY_GAME.of(row),
    xg_score: rounded(row.xgScore?.own ?? Number.NaN),
    opponent_xg_score: rounded(row.xgScore?.opponent ?? Number.NaN),
  }),
};

export const splitFilters = scopeFilters.extend({ ...metricFilters.shape, split: boardFilters.shape.split });

export function metricRowSchema({ shape }: Pick<Lead<never>, "shape">) {
  return z
    .object({
      ...shape,
      player_id: z.int().optional().describe("The league's id for the player."),
      team_id: z.int().optional().describe("The league's id for the team."),
      name: z.string().describe("In full."),
      position: z.string().optional().describe("C, L, R or D; F for a forward whose position is not given."),
      team: z.string().describe("The team's abbreviation. Several are joined by /, the latest last."),
      games_estimated_shifts: z.int().describe("How many of the row's games have estimated shifts."),
      games_without_shifts: z.int().describe("How many have none."),
      ratings_date: z.iso.date().optional().describe("With to, the day that the row's ratings stand at."),
    })
    .catchall(z.number().nullable().describe("A metric, by its id in /{league}/metrics."));
}

/** Columns that were asked for by name are always there, blank if these games cannot give them. */
export function metricTable<Row extends MetricRow>(
  { league }: LeagueView,
  subject: Subject,
  query: Pick<MetricFilters, "columns" | "rate">,
  table: Splits<Row>,
  lead: Lead<Row>,
) {
  const rate: Rate = table.hasShifts || subject !== "skaters" ? query.rate : "totals";
  const known = metricsFor(subject, league, rate);
  const columns = columnFormulas(subject, league, rate);
  const asked = query.columns?.flatMap((id) => columns.find(({ metric }) => metric.id === id) ?? []);
  const named = distinctColumns(asked ?? [], rate).map(({ metric }) => metric);
  const isAll = query.columns?.includes("all");
  const metrics = isAll ? known : named.length ? named : table.columns;
  const names = metrics.map((metric) => columnName(metric, rate));
  return {
    rows: table.rows.map((row) => ({ ...lead.of(row), ...metricRecord(subject, row, metrics, rate) })),
    header: [
      ...Object.keys(lead.shape),
      ...metricHeader(subject, names, isAll ? joinedIds(subject, league) : []),
      ...ratingsDateColumn(table.rows),
    ],
    about: {
      hasShifts: table.hasShifts,
      ...(table.blanks.length > 0 && { blanks: table.blanks }),
      ...(table.notes.length > 0 && { notes: table.notes }),
    },
  };
}
