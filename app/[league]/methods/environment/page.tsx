import { openStudy } from "#app/_shared/open-study.tsx";
import { EnvironmentTable } from "#components/methods/season-tables.tsx";
import { constant } from "#components/methods/words.ts";
import { EnvironmentFigures } from "#components/talent/environment-figures.tsx";
import { queryEnvironment } from "#lib/db/scoring/talent.ts";
import { centringMonths } from "#lib/ekf/centring.ts";
import { formatNumber, listWords } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { fitStudy } from "#lib/validation/methods/fit-study.ts";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("environment");

export default writeUpPage("environment", text, async ({ view, league }) => {
  const { environment, centringDays } = view.snapshot.release.filter;
  const days = await queryEnvironment(view);
  const fit = await openStudy(view, fitStudy, ["offseasons"]);
  const shots = await openStudy(view, shotStudy, ["seasons"]);
  const changes = league.eras
    .slice(1)
    .map(({ label, firstSeason }) => `${label.toLowerCase()} from ${seasonLabel(firstSeason)}`);
  return {
    deviation: formatNumber(Math.sqrt(environment.seasonVariance), "decimal3"),
    walk:
      environment.walkVariance > 0
        ? `Each shot adds ${constant(environment.walkVariance)} to its variance, so it can follow a change within a season.`
        : "No doubt is added during a season, so it settles as the games pile up.",
    months: centringMonths(centringDays),
    eras:
      changes.length > 0
        ? `This league changed its way of recording, with ${listWords(changes)}. Compare seasons only on one side of that line.`
        : "This league has recorded shots one way throughout, so all its seasons share an era.",
    figures: <EnvironmentFigures league={league} days={days} />,
    table: (
      <EnvironmentTable
        league={league}
        days={days}
        offseasons={fit.report?.offseasons ?? []}
        scoring={shots.report?.seasons ?? []}
      />
    ),
  };
});
