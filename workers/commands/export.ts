import { pipeline } from "node:stream/promises";
import { FilterError, type Params } from "#lib/boards/params.ts";
import { sourceOf } from "#lib/boards/records.ts";
import { readPublished } from "#lib/db/published.ts";
import { csvLines } from "#lib/format/csv.ts";
import type { Export, Exporter } from "../exports/exporter.ts";
import { exportFeatures } from "../exports/features.ts";
import { exportShots } from "../exports/shots.ts";
import { exportTable } from "../exports/table.ts";
import { withDatabase } from "../runtime/database.ts";
import { leagueOption } from "../runtime/league-option.ts";
import { createLog } from "../runtime/log.ts";
import { OperatorError } from "../runtime/operator-error.ts";
import { unpublishedError } from "./unpublished.ts";

const EXPORTERS = new Map<string, Exporter>([
  ["shots", exportShots],
  ["skaters", exportTable("skaters")],
  ["goalies", exportTable("goalies")],
  ["teams", exportTable("teams")],
  ["features", exportFeatures],
]);

type Options = { league: string } & Exclude<Params, URLSearchParams>;

async function* csvOf({ header, batches }: Export, source: string): AsyncGenerator<string> {
  yield csvLines([[...header, "source"]]);
  let empty = true;
  for await (const rows of batches) {
    empty &&= rows.length === 0;
    yield csvLines(rows.map((row) => [...row, source]));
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

export async function run(table: string, { league: leagueId, ...options }: Options): Promise<void> {
  const exporter = EXPORTERS.get(table.toLowerCase());
  if (!exporter)
    throw new OperatorError(`cannot export "${table}"; choose ${[...EXPORTERS.keys()].join(", ")}.`);
  const league = leagueOption(leagueId);

  await withDatabase(async (db) => {
    const written = await readPublished(db, league, async (view) => {
      const data = await exporter(view, options).catch(asOperatorError);
      await pipeline(csvOf(data, sourceOf(league)), process.stdout, { end: false });
      return true;
    });
    if (!written) throw await unpublishedError(db, league);
  });
}
