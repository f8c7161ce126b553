import { openStudy } from "#app/_shared/open-study.tsx";
import { Link } from "#components/layout/link.tsx";
import { SlopeWords } from "#components/methods/ageing-figures.tsx";
import {
  MissesWords,
  PositionWords,
  SliceFigure,
  ThinStateWords,
} from "#components/methods/limit-figures.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { queryFindings } from "#lib/site/findings.ts";
import { filterStudy } from "#lib/validation/methods/filter-study.ts";
import { VALIDATION_PAGES } from "../../validation/pages.ts";
import { behindTheNet, openOverallDesk } from "../shared-figures.tsx";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

const CONTESTS = VALIDATION_PAGES.filter(({ path }) => ["models", "prediction", "peers"].includes(path));

export const generateMetadata = writeUpTitle("limitations");

export default writeUpPage("limitations", text, async ({ view, league }) => {
  const desk = await openOverallDesk(view);
  const findings = await queryFindings(view);
  return {
    misses: desk.show(({ slices }) => (
      <>
        <MissesWords slices={slices} />
        <SliceFigure slices={slices} dimension="distance" />
        <PositionWords slices={slices} />
      </>
    )),
    behind: await behindTheNet(view),
    slopes: (await openStudy(view, filterStudy)).show((report) => <SlopeWords report={report} />),
    thin: desk.show(({ slices }) => (
      <>
        <ThinStateWords slices={slices} />
        <SliceFigure slices={slices} dimension="skaters" />
      </>
    )),
    contests: CONTESTS.map(({ path, question }) => {
      const finding = findings[path];
      return (
        finding && (
          <div key={path} className="max-w-[42rem] space-y-2">
            <Link href={`/${league.id}/validation/${path}`} className="link block text-sm font-semibold">
              {question}
            </Link>
            <FindingLine finding={finding} />
          </div>
        )
      );
    }),
    feed: league.recordsMisses
      ? "A blocked shot has no value, so a team that shoots into shin pads looks as if it never shot."
      : "This league's feed has no misses, and a blocked shot has no value. A chance that goes wide is invisible.",
  };
});
