import { listWords } from "#lib/format/format.ts";
import { LEAGUE_IDS, type LeagueId } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { findSource } from "#lib/hockey/peers/sources.ts";
import type { PeerScope } from "#lib/hockey/peers/table.ts";
import { compact } from "#lib/hockey/peers/text.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { FeedError } from "../errors.ts";
import { refuseCell, type Sheet } from "./sheet.ts";
import { MAX_SOURCE_LENGTH, parseSeasonCell, parseStrength, readName, type Stated } from "./stated.ts";

/** Twenty seasons at six strengths are 120. */
const MAX_SCOPES = 1000;

const FLAG_EXAMPLES: Record<keyof Stated, string> = {
  source: '"Site name"',
  league: "nhl",
  season: "2023-24",
  strength: "5v5",
};

/**
 * Each row's source, league, season and strength (null at a strength that we have no match for), and those of
 * the four that the file does not state. `earlier` is what an earlier import of the same file was told.
 * `ownSeason` is for rows whose games show it, which outweighs all else.
 */
export function readScopes(
  sheet: Sheet,
  path: string,
  flags: Stated,
  earlier: Stated,
  ownSeason?: (row: number, league: LeagueId) => Season,
) {
  const { layout, columns, lines } = sheet;
  const name = readName(path, flags);
  const stated: Stated = {};
  const missing: (keyof Stated)[] = [];

  /** The column's values, or one for the whole file. */
  function resolve<Key extends keyof Stated, Value>(
    key: Key,
    parse: (cell: string) => Value | null | undefined,
    expected: string,
    outside: () => Stated[Key],
  ): (row: number) => Value | NonNullable<Stated[Key]> {
    const column = columns.get(key);
    if (column?.cells.some((cell) => cell !== "")) {
      const parsed = new Map<string, Value>();
      column.cells.forEach((cell, row) => {
        if (parsed.has(cell)) return;
        parsed.set(
          cell,
          parse(cell) ?? refuseCell(lines[row], column.heading, cell, `should be ${expected}`),
        );
      });
      return (row) => parsed.get(column.cells[row]) as Value;
    }
    const value = (flags[key] === undefined ? earlier[key] : undefined) ?? outside();
    if (value === undefined) missing.push(key);
    stated[key] = value;
    return () => value as NonNullable<Stated[Key]>;
  }

  const { source: own } = layout;
  const source = own
    ? () => own.name
    : resolve("source", parseSource, "a site's name", () => parseSource(name.source()));
  const known = findSource(source(0) ?? "");
  const league = own
    ? () => own.league
    : resolve(
        "league",
        (cell) => findLeague(compact(cell))?.id,
        LEAGUE_IDS.join(" or "),
        () => name.league() ?? known?.league,
      );
  const bareYears = !known?.namesSeasonByEnd;
  const season = ownSeason
    ? (row: number) => ownSeason(row, league(row))
    : resolve(
        "season",
        (cell) => (bareYears || cell.length > 6 ? parseSeasonCell(cell) : null),
        "a season, such as 2023-24",
        () => name.season(bareYears),
      );
  const strength = layout.kinds.some((kind) => kind === "shots" || kind === "odds")
    ? () => "all" as const
    : resolve("strength", parseStrength, `one of ${STRENGTHS.join(", ")}`, name.strength);

  if (missing.length > 0) {
    const wanted = missing.map((key) => `--${key} ${FLAG_EXAMPLES[key]}`).join(" ");
    throw new FeedError(
      `does not state its ${listWords(missing)}: run slotline import on it with, for example, ${wanted}`,
    );
  }
  // Rows in one scope share one object, as there may be a million.
  const distinct = new Map<string, PeerScope>();
  const scopes = lines.map((_, row): PeerScope | null => {
    const state = strength(row);
    if (state === "other") return null;
    const scope = { source: source(row), league: league(row), season: season(row), strength: state };
    const key = Object.values(scope).join().toLowerCase();
    if (!distinct.has(key)) distinct.set(key, scope);
    if (distinct.size > MAX_SCOPES)
      throw new FeedError(
        `has more than ${MAX_SCOPES} mixes of source, season and strength: split it by source`,
      );
    return distinct.get(key) ?? scope;
  });
  return { scopes, stated };
}

function parseSource(text = ""): string | undefined {
  if (compact(text) === "" || text.length > MAX_SOURCE_LENGTH) return undefined;
  return findSource(text)?.name ?? text;
}
