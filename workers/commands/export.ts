import { pipeline } from "node:stream/promises";
import { FilterError, type Params } from "#lib/boards/params.ts";
import { sourceOf } from "#lib/boards/records.ts";
import { XG_DECIMALS } from "#lib/boards/shot-record.ts";
import { readPublished } from "#lib/db/published.ts";
import { type RowStream, withSource } from "#lib/format/columns.ts";
import { csvChunks } from "#lib/format/csv-chunks.ts";
import { parquetChunks } from "#lib/format/parquet.ts";
import { GAME_TABLES, SEASON_TABLES } from "#lib/site/tables/registry.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { type Exporter, exportGameTable, exportSeasonTable } from "../exports/exporter.ts";
import { exportTable } from "../exports/table.ts";
import { withDatabase } from "../runtime/database.ts";
import { leagueOption } from "../runtime/league-option.ts";
import { createLog } from "../runtime/log.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { unpublishedError } from "./unpublished.ts";

const EXPORTERS = new Map<string, Exporter>([
  ...SUBJECTS.map((subject) => [subject, exportTable(subject)] as const),
  ...GAME_TABLES.map((table) => [table.name, exportGameTable(table)] as const),
  ...SEASON_TABLES.map((table) => [table.name, exportSeasonTable(table)] as const),
]);

const ENCODERS = new Map<string, (table: RowStream) => AsyncIterable<string | Uint8Array>>([
  ["csv", (table) => csvChunks(withFixedDecimals(table))],
  ["parquet", parquetChunks],
]);

const PROBABILITIES = VARIANTS.map((variant) => `xg_${variant}`);

type Options = { league: string; format: string } & Exclude<Params, URLSearchParams>;

/** A probability is written to its full number of decimals, and never with an exponent. */
function withFixedDecimals({ columns, batches }: RowStream): RowStream {
  const isFixed = columns.map(({ name }) => PROBABILITIES.includes(name));
  async function* fixed() {
    for await (const rows of batches) {
      yield rows.map((row) =>
        row.map((cell, at) => (isFixed[at] && typeof cell === "number" ? cell.toFixed(XG_DECIMALS) : cell)),
      );
    }
  }
  return { columns, batches: isFixed.includes(true) ? fixed() : batches };
}

async function* warningIfEmpty(batches: RowStream["batches"]) {
  let empty = true;
  for await (const rows of batches) {
    empty &&= rows.length === 0;
    yield rows;
  }
  if (empty) createLog().warn("No rows match these options, so the export is only a header");
}

function asOperatorError(error: unknown): never {
  if (!(error instanceof FilterError)) throw error;
  const problem = error.problem.replace(/(?<=does not apply here; these do: ).*/, (names) =>
    names.split(", ").map(optionName).join(", "),
  );
  throw new OperatorError(`${optionName(error.parameter)} ${problem}.`);
}

function optionName(parameter: string): string {
  return `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export async function run(table: string, { league: leagueId, format, ...options }: Options): Promise<void> {
  const exporter = EXPORTERS.get(table.toLowerCase());
  if (!exporter)
    throw new OperatorError(`cannot export "${table}"; choose ${[...EXPORTERS.keys()].join(", ")}.`);
  const encode = ENCODERS.get(format.toLowerCase());
  if (!encode) throw new OperatorError(`--format must be one of ${[...ENCODERS.keys()].join(", ")}.`);
  if (encode === parquetChunks && process.stdout.isTTY)
    throw new OperatorError(`Parquet is not text. Send it to a file: add > ${table}.parquet`);
  const league = leagueOption(leagueId);

  await withDatabase(async (db) => {
    const written = await readPublished(db, league, async (view) => {
      const { columns, batches } = await exporter(view, options).catch(asOperatorError);
      const file = withSource({ columns, batches: warningIfEmpty(batches) }, sourceOf(league));
      await pipeline(encode(file), process.stdout, { end: false });
      return true;
    });
    if (!written) throw await unpublishedError(db, league);
  });
}
