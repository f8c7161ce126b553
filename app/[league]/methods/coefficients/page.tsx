import { openStudy } from "#app/_shared/open-study.tsx";
import {
  CoefficientFigure,
  EraFigure,
  FitTiles,
  ImportanceFigure,
} from "#components/methods/fit-figures.tsx";
import { constants } from "#components/methods/words.ts";
import { fitStudy } from "#lib/validation/methods/fit-study.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("coefficients");

export default writeUpPage("coefficients", text, async ({ view, league, read }) => {
  const { damping, seasonTrees } = view.snapshot.release.model;
  const fit = await openStudy(view, fitStudy, ["summary", "coefficients", "importance", "eras"]);
  return {
    ...constants({ damping, leaves: seasonTrees.maxLeaves, rate: seasonTrees.learningRate }),
    tiles: fit.show((report) => <FitTiles {...report} />),
    coefficients: fit.show(({ coefficients }) => {
      const blocks = coefficients.map(({ block }) => block);
      return (
        <CoefficientFigure coefficients={coefficients} block={read.choice("block", blocks, "strength")} />
      );
    }),
    importance: fit.show(({ importance }) => <ImportanceFigure importance={importance} />),
    eras: fit.show((report) => <EraFigure league={league} {...report} />),
    downloads: fit.downloads({ coefficients: "Every coefficient", importance: "Tree importance" }),
  };
});
