import { openStudy } from "#app/_shared/open-study.tsx";
import {
  GridFigure,
  MultipliersTable,
  ReboundWords,
  RegressionTable,
} from "#components/methods/rival-figures.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { queryFindings } from "#lib/site/findings.ts";
import { AUTHORS_REBOUND_SECONDS, rivalStudy } from "#lib/validation/methods/rival-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { BOX_FEET } from "#lib/xg/rivals/grid-boxes.ts";
import { COUNTING_RIVALS, RIVALS } from "#lib/xg/rivals/registry.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("rivals");

export default writeUpPage("rivals", text, async ({ view, read }) => {
  const study = await openStudy(view, rivalStudy);
  const { models } = await queryFindings(view);
  return {
    box: BOX_FEET,
    merged: MERGED_SECONDS,
    authorsRebound: AUTHORS_REBOUND_SECONDS,
    field: (
      <ul>
        {RIVALS.filter((rival) => !COUNTING_RIVALS.includes(rival)).map(({ id, label, description }) => (
          <li key={id}>
            <strong>{label}.</strong> {description}
          </li>
        ))}
      </ul>
    ),
    finding: models && <FindingLine finding={models} />,
    grid: study.show((report) => <GridFigure {...report} />),
    rebounds: study.show((report) => <ReboundWords {...report} />),
    multipliers: study.show(({ seasons }) => {
      const known = seasons.map(({ season }) => season);
      return <MultipliersTable seasons={known} shown={seasons[known.indexOf(read.season(known))]} />;
    }),
    regression: study.show((report) => <RegressionTable {...report} />),
    downloads: study.downloads({
      grid: "Grid multipliers",
      rebounds: "Rebounds by gap",
      regression: "The multiplier's k",
    }),
  };
});
