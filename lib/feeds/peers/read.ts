import { groups } from "d3-array";
import {
  MEASURES,
  type Measure,
  type PeerRow,
  type PeerScope,
  type PeerTable,
  seasonGameId,
  type TotalsKind,
} from "#lib/hockey/peers/table.ts";
import { compact } from "#lib/hockey/peers/text.ts";
import { FeedError } from "../errors.ts";
import type { Field } from "./layouts.ts";
import { numberReader, type Unit } from "./numbers.ts";
import { readOdds } from "./odds.ts";
import { readScopes } from "./scopes.ts";
import { readSheet, refuseCell, type Sheet } from "./sheet.ts";
import { refuseByName, type Stated } from "./stated.ts";
import type { ByteSource } from "./table-file.ts";

/** Raise it when a file would be read differently, so that archived files are read again. */
export const PEER_PARSER_VERSION = 2;

/** In one season at one strength. A league has about a thousand skaters. */
const MAX_SEASON_ROWS = 10_000;

type Numbers = ReturnType<typeof numberReader>;
/** Makes a table of some of the sheet's rows. */
type Builder = (scope: PeerScope, rows: number[]) => PeerTable[];

/**
 * A peer's file as tables, one for each kind, season and strength in it, with whatever had to come from outside
 * the file. Throws `FeedError` with the cause.
 */
export async function readPeerFile(
  source: ByteSource,
  path: string,
  flags: Stated = {},
  earlier: Stated = {},
): Promise<{ tables: PeerTable[]; stated: Stated }> {
  refuseByName(path);
  const sheet = await readSheet(source);
  const numbers = numberReader(sheet);
  const odds = sheet.layout.kinds.includes("odds") ? readOdds(sheet) : undefined;
  const builders = sheet.layout.kinds.flatMap((kind): Builder | [] => {
    if (kind === "odds") return odds?.build ?? [];
    return kind === "shots" ? shotBuilder(sheet, numbers) : totalsBuilder(sheet, numbers, kind);
  });
  const { scopes, stated } = readScopes(sheet, path, flags, earlier, odds?.ownSeason);
  const tables = groups(scopes.keys(), (row) => scopes[row]).flatMap(([scope, rows]) =>
    scope ? builders.flatMap((build) => build(scope, rows)) : [],
  );
  if (odds && tables.length === 0) throw new FeedError("has no odds in any row");
  if (tables.length === 0)
    throw new FeedError("has no xG values at a strength that can be compared, such as 5v5 or all");
  return { tables, stated };
}

function refuseBlank(sheet: Sheet, field: Field, row: number): never {
  const column = sheet.columns.get(field);
  return refuseCell(
    sheet.lines[row],
    column?.heading ?? field,
    column?.cells[row] ?? "",
    "needs a value: fill it in, or remove the row",
  );
}

function shotBuilder(sheet: Sheet, numbers: Numbers): Builder {
  const required = (field: Field, unit: Unit) =>
    numbers(field, unit).map((value, row) => value ?? refuseBlank(sheet, field, row));
  const [game, second, xg] = [
    required("game", "count"),
    required("seconds", "seconds"),
    required("xg", "probability"),
  ];
  const shooter = numbers("id", "count");
  return (scope, rows) => [
    {
      ...scope,
      kind: "shots",
      gameId: rows.map((row) => seasonGameId(game[row], scope.season)),
      second: rows.map((row) => second[row]),
      shooterId: rows.map((row) => shooter[row] ?? 0),
      xg: rows.map((row) => xg[row]),
    },
  ];
}

/** Each row's ice time. Null if no column gives it. */
function minutesOf({ columns }: Sheet, numbers: Numbers, games: readonly (number | null)[]) {
  if (columns.has("seconds"))
    return numbers("seconds", "seconds").map((seconds) => (seconds === null ? null : seconds / 60));
  if (columns.has("minutes")) return numbers("minutes", "minutes");
  if (!columns.has("minutes/game") || !columns.has("games")) return null;
  return numbers("minutes/game", "minutes").map((each, row) => {
    const played = games[row];
    return each === null || played === null ? null : each * played;
  });
}

function totalsBuilder(sheet: Sheet, numbers: Numbers, kind: TotalsKind): Builder {
  const { columns, lines } = sheet;
  const text = (field: Field, row: number) => columns.get(field)?.cells[row] ?? "";
  const [ids, games] = [numbers("id", "count"), numbers("games", "count")];
  const minutes = minutesOf(sheet, numbers, games);

  const totalsOf = (measure: Measure) => {
    const rate = columns.get(`${measure}/60`);
    // Evolving-Hockey gives a goalie fractions of goals and shots.
    const isWhole = !measure.includes("xg") && kind !== "goalies";
    if (columns.has(measure) || !rate) return numbers(measure, isWhole ? "count" : "amount");
    if (!minutes) throw new FeedError(`gives ${rate.heading} but no ice time: add a toi column, in minutes`);
    return numbers(`${measure}/60`, "amount").map((per60, row) => {
      const played = minutes[row];
      return per60 === null || played === null ? null : (per60 * played) / 60;
    });
  };
  const totals = MEASURES[kind].map((measure) => [measure, totalsOf(measure)] as const);
  const who = kind === "teams" ? "team" : "name";
  const rowAt = (row: number): PeerRow => ({
    id: ids[row],
    name: text(who, row) || String(ids[row] ?? refuseBlank(sheet, who, row)),
    team: text("team", row),
    position: text("position", row),
    games: games[row],
    minutes: minutes?.[row] ?? null,
    values: Object.fromEntries(
      totals.flatMap(([measure, values]) => (values[row] === null ? [] : [[measure, values[row]]])),
    ),
  });

  return (scope, places) => {
    if (places.length > MAX_SEASON_ROWS) {
      throw new FeedError(
        `has more than ${MAX_SEASON_ROWS} rows for one season: give season totals, not games`,
      );
    }
    const rows = withoutRepeats(rowAt, places, lines, kind);
    return rows.some(({ values }) => MEASURES[kind][0] in values) ? [{ ...scope, kind, rows }] : [];
  };
}

/** A row given twice counts once. Two players may share a name, but two teams or two ids cannot differ. */
function withoutRepeats(
  rowAt: (place: number) => PeerRow,
  places: number[],
  lines: number[],
  kind: TotalsKind,
): PeerRow[] {
  const seen = new Map<string, number>();
  return places.flatMap((place) => {
    const row = rowAt(place);
    const identified = kind === "teams" || row.id !== null;
    const key = identified ? `${row.id} ${compact(row.team)}` : JSON.stringify(row);
    const first = seen.get(key);
    if (first === undefined) {
      seen.set(key, place);
      return row;
    }
    if (JSON.stringify(rowAt(first).values) === JSON.stringify(row.values)) return [];
    throw new FeedError(
      `lines ${lines[first]} and ${lines[place]} are both "${row.name}" in one season and strength: keep one, or add a season or strength column`,
    );
  });
}
