import { openStudy } from "#app/_shared/open-study.tsx";
import { AgeCurveFigure } from "#components/projections/backtest-figures.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { MOST_COMPARABLES, WIDEST_AGE_GAP } from "#lib/ratings/projections/comparables.ts";
import { SEASONS_REMEMBERED } from "#lib/ratings/projections/records.ts";
import { CHOSEN_ON, PROJECTION_SETTINGS } from "#lib/ratings/projections/settings.ts";
import { findingOf, projectionStudy } from "#lib/validation/projections/study.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("projections");

export default writeUpPage("projections", text, async ({ view }) => {
  const study = await openStudy(view, projectionStudy, ["next", "ageing"]);
  const { decay, goals, assists, war } = PROJECTION_SETTINGS;
  return {
    seasons: SEASONS_REMEMBERED,
    decay: formatNumber(decay, "percent0"),
    xgWeight: formatNumber(goals.xgWeight, "percent0"),
    priorGames: { goals: goals.priorGames, assists: assists.priorGames, goalies: war.goaltendingGames },
    comparables: { count: MOST_COMPARABLES, years: WIDEST_AGE_GAP },
    chosenThrough: seasonLabel(CHOSEN_ON.through),
    result: study.report ? findingOf(study.report.next).text : "",
    curve: study.show(({ ageing }) => <AgeCurveFigure ageing={ageing} />),
  };
});
