import { openStudy } from "#app/_shared/open-study.tsx";
import { BlocksTable, ShotTypeFigure } from "#components/methods/feature-figures.tsx";
import { constant } from "#components/methods/words.ts";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { FEATURE_COLUMNS } from "#lib/xg/shots.ts";
import { INPUT_LABELS } from "#lib/xg/tree-importance.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("features");

export default writeUpPage("features", text, async ({ view, league }) => {
  const { logistic } = view.snapshot.release.model;
  const shots = await openStudy(view, shotStudy, ["types"]);
  const ridge = (penalty?: number) => (penalty ? constant(penalty) : "infinite");
  return {
    count: FEATURE_COLUMNS.length,
    merged: MERGED_SECONDS,
    misses: league.recordsMisses
      ? ""
      : "This league's feed logs no missed shots, so “an attempt” in the lead-up means one that was saved or blocked.",
    inputs: (
      <details className="text-sm">
        <summary className="disclosure">All {FEATURE_COLUMNS.length} measurements</summary>
        <ul className="mt-2 gap-8 space-y-1 text-muted sm:columns-2">
          {FEATURE_COLUMNS.map((name) => (
            <li key={name}>{INPUT_LABELS[name]}</li>
          ))}
        </ul>
      </details>
    ),
    blocks: <BlocksTable penalties={logistic.penalties} />,
    geometryRidge: ridge(logistic.penalties.geometry),
    strengthRidge: ridge(logistic.penalties.strengthGeometry),
    types: shots.show(({ types }) => <ShotTypeFigure types={types} />),
    downloads: shots.downloads({ types: "Shot types" }),
  };
});
