import { openStudy } from "#app/_shared/open-study.tsx";
import {
  BlockFigure,
  DiagnosticsTable,
  FamilyFigure,
  RidgeWords,
} from "#components/methods/ablation-figures.tsx";
import { constant } from "#components/methods/words.ts";
import { listWords } from "#lib/format/format.ts";
import { ablationStudy, FAMILIES } from "#lib/validation/methods/ablation.ts";
import { BLOCKS } from "#lib/xg/logistic/blocks.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("ablation");

export default writeUpPage("ablation", text, async ({ view }) => {
  const study = await openStudy(view, ablationStudy);
  return {
    windowGames: constant(view.snapshot.release.schedule.windowGames),
    diagnostics: study.show((report) => <DiagnosticsTable {...report} />),
    families: study.show((report) => <FamilyFigure {...report} />),
    members: (
      <details className="max-w-[42rem] text-sm">
        <summary className="disclosure">The blocks in each family</summary>
        {Object.entries(FAMILIES).map(([family, names]) => (
          <p key={family} className="mt-2 text-muted">
            <strong className="text-ink">{family}.</strong>{" "}
            {listWords(names.map((name) => `“${BLOCKS[name].label}”`))}.
          </p>
        ))}
      </details>
    ),
    blocks: study.show((report) => <BlockFigure {...report} />),
    ridge: study.show((report) => <RidgeWords {...report} />),
    downloads: study.downloads({ blocks: "Every trial, with AUC" }),
  };
});
