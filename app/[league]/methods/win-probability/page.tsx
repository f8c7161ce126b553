import { openStudy } from "#app/_shared/open-study.tsx";
import { WinByLeadFigure, WinCalibrationFigure } from "#components/ratings/win-model-figures.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { PLAYOFF_OVERTIME_EDGE } from "#lib/forecasts/in-game.ts";
import { formatNumber } from "#lib/format/format.ts";
import { KEPT_OVER_SUMMER } from "#lib/ratings/season.ts";
import { winStudy } from "#lib/validation/forecasts/win-study.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("win-probability");

export default writeUpPage("win-probability", text, async ({ view }) => {
  const head = (await queryRatedSeasons(view)).at(-1);
  return {
    constants: {
      kept: formatNumber(KEPT_OVER_SUMMER, "percent0"),
      extraTime: formatNumber(forecastSettingsOf(view.snapshot.release).scores.extraTimeEdge, "percent0"),
      playoffOvertime: formatNumber(PLAYOFF_OVERTIME_EDGE, "percent0"),
    },
    byLead: head && <WinByLeadFigure head={head} />,
    calibration: (await openStudy(view, winStudy)).show(({ seasons }) => (
      <WinCalibrationFigure calibration={seasons[seasons.length - 1]} />
    )),
  };
});
