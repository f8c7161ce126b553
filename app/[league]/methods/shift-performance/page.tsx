import { MethodCoverage, ShiftFactorsFigure } from "#components/ratings/method-figures.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { formatNumber } from "#lib/format/format.ts";
import { KEPT_OVER_SUMMER } from "#lib/ratings/season.ts";
import { latestWithShifts } from "#lib/ratings/summary.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("shift-performance");

export default writeUpPage("shift-performance", text, async ({ view }) => {
  const head = latestWithShifts(await queryRatedSeasons(view));
  return {
    constants: { kept: formatNumber(KEPT_OVER_SUMMER, "percent0") },
    factors: head && <ShiftFactorsFigure head={head} />,
    coverage: <MethodCoverage head={head} />,
  };
});
