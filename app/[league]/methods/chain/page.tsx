import { openStudy } from "#app/_shared/open-study.tsx";
import {
  ChainStages,
  KindsTable,
  VariantGapFigure,
  WorkedShotFigure,
} from "#components/methods/chain-figures.tsx";
import { constant, countedShots } from "#components/methods/words.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { formatDate } from "#lib/format/format.ts";
import { calibrationStudy } from "#lib/validation/calibration/study.ts";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("chain");

export default writeUpPage("chain", text, async ({ view, league }) => {
  const shots = await openStudy(view, shotStudy, ["kinds", "example"]);
  const calibration = await openStudy(view, calibrationStudy, ["totals"]);
  const bootstrapEnd = await queryBootstrapEnd(view);
  return {
    stages: <ChainStages />,
    counted: countedShots(league),
    merged: MERGED_SECONDS,
    bootstrapGames: constant(view.snapshot.release.schedule.bootstrapGames),
    bootstrap: bootstrapEnd
      ? `Here that means games through ${formatDate(bootstrapEnd)}.`
      : "This league has no such games: it opened with a starter, a fit made on earlier seasons.",
    example: shots.show(({ example }) => <WorkedShotFigure league={league.id} shot={example} />),
    kinds: shots.show(({ kinds }) => <KindsTable kinds={kinds} />),
    gaps: calibration.show(({ totals }) => <VariantGapFigure totals={totals} />),
  };
});
