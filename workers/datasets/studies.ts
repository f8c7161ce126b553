import { packJson } from "#lib/db/packed-json.ts";
import { studies as heads, studyFields } from "#lib/db/studies/schema.ts";
import { STUDIES } from "#lib/validation/registry.ts";
import { Needs } from "#lib/validation/study.ts";
import { defineDataset } from "./dataset.ts";

export const studies = (list = STUDIES) =>
  defineDataset({
    id: "studies",
    label: "Computing studies",
    version: 1,
    reads: ["talent-seasons"],
    per: "snapshot",
    tables: { heads, fields: studyFields },
    members: { column: "study", list },
    async *compute(inputs, study) {
      const { lastGameDate, revision } = inputs.view.snapshot;
      const head = { study: study.id, version: study.version, dataThrough: lastGameDate, revision };
      const report = await study.run(inputs);
      if (report instanceof Needs) {
        yield { heads: [{ ...head, needs: report.what, tables: [] }], fields: [] };
        return;
      }
      yield {
        heads: [{ ...head, tables: Object.keys(study.tables(report)), finding: study.finding?.(report) }],
        fields: Object.entries(report)
          .filter(([, value]) => value !== undefined)
          .map(([field, value]) => ({ study: study.id, field, packed: packJson(value) })),
      };
    },
  });
