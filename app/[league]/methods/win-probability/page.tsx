import { NotRated } from "#components/ratings/not-rated.tsx";
import { WinByLeadFigure, WinCalibrationFigure } from "#components/ratings/win-model-figures.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { formatNumber } from "#lib/format/format.ts";
import { KEPT_OVER_SUMMER } from "#lib/ratings/season.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("win-probability");

export default writeUpPage("win-probability", text, async ({ view }) => {
  const head = (await queryRatedSeasons(view)).at(-1);
  return {
    constants: { kept: formatNumber(KEPT_OVER_SUMMER, "percent0") },
    byLead: head && <WinByLeadFigure head={head} />,
    calibration: head ? <WinCalibrationFigure head={head} /> : <NotRated />,
  };
});
