import { z } from "zod";
import { headOf, listStudies, queryStudy } from "#lib/db/studies/queries.ts";
import { STUDIES } from "#lib/validation/registry.ts";
import { BeingUpgraded, leagueEndpoint, NotFound } from "../endpoint.ts";

export const studies = leagueEndpoint({
  path: "/{league}/studies",
  summary: "The validation studies: whether each is computed, from which games, and the tables it offers",
  query: z.object({}),
  row: z.object({
    study: z.string(),
    title: z.string(),
    state: z.enum(["ready", "needs", "pending"]),
    data_through: z.iso.date().nullable(),
    needs: z.string().nullable().describe("What a study that lacks the data is waiting for."),
    tables: z.string().describe("Names, separated by spaces."),
  }),
  async answer(view) {
    const heads = await listStudies(view);
    const rows = STUDIES.map(({ id, title, version }) => {
      const head = headOf(heads, { id, version });
      const computed = head?.needs === null ? "ready" : "needs";
      return {
        study: id,
        title,
        state: head ? computed : "pending",
        data_through: head?.dataThrough ?? null,
        needs: head?.needs ?? null,
        tables: head?.tables.join(" ") ?? "",
      };
    });
    return { rows };
  },
});

export const studyTable = leagueEndpoint({
  path: "/{league}/studies/{study}/{table}",
  summary: "One table of a study's report. Its columns are the table's own",
  query: z.object({}),
  row: z.looseObject({}),
  async answer(view, { path }) {
    const study = STUDIES.find(({ id }) => id === path.study);
    if (!study) throw new NotFound(`The study must be one of ${STUDIES.map(({ id }) => id).join(", ")}.`);
    const stored = await queryStudy(view, study);
    if (stored.state === "pending") {
      const hasOlderVersion = (await listStudies(view)).some((head) => head.study === study.id);
      throw hasOlderVersion
        ? new BeingUpgraded("An upgrade changed this study, and it is being computed again.")
        : new NotFound("This study has not been computed yet.");
    }
    if (stored.state === "needs") throw new NotFound(`This study needs ${stored.needs}.`);
    const tables = study.tables(stored.report);
    if (!Object.hasOwn(tables, path.table)) {
      throw new NotFound(`The table must be one of ${Object.keys(tables).join(", ")}.`);
    }
    const rows = tables[path.table];
    return { rows, header: Object.keys(rows[0] ?? {}), about: { lastGameDate: stored.dataThrough } };
  },
});
