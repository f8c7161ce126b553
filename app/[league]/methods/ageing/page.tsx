import { openStudy } from "#app/_shared/open-study.tsx";
import { AgeCheckFigure, AgeingFigure, SlopeFigures } from "#components/methods/ageing-figures.tsx";
import { constant } from "#components/methods/words.ts";
import { formatNumber } from "#lib/format/format.ts";
import { filterStudy } from "#lib/validation/methods/filter-study.ts";
import { fitStudy } from "#lib/validation/methods/fit-study.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("ageing");

export default writeUpPage("ageing", text, async ({ view }) => {
  const { ageing, shooter, goalie } = view.snapshot.release.filter;
  const fit = await openStudy(view, fitStudy, ["offseasons"]);
  const checks = await openStudy(view, filterStudy);
  return {
    bandwidth: constant(ageing.bandwidthYears),
    shooterShare: formatNumber(shooter.ageingStrength, "percent0"),
    goalieShare: formatNumber(goalie.ageingStrength, "percent0"),
    curve: fit.show(({ offseasons }) => <AgeingFigure offseason={offseasons.at(-1)} />),
    ages: checks.show((report) => <AgeCheckFigure report={report} />),
    slopes: checks.show((report) => <SlopeFigures report={report} />),
    downloads: checks.downloads({ slopes: "Slopes", ages: "Age groups" }),
  };
});
