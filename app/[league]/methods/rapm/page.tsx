import { MethodCoverage, RapmControlsFigure, RapmFitsTable } from "#components/ratings/method-figures.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { FEWEST_GAMES_TO_SEARCH } from "#lib/ratings/rapm.ts";
import { FOLDS } from "#lib/ratings/rapm-sample.ts";
import { LINGER_SECONDS } from "#lib/ratings/substints.ts";
import { latestWithShifts } from "#lib/ratings/summary.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("rapm");

export default writeUpPage("rapm", text, async ({ view }) => {
  const rated = await queryRatedSeasons(view);
  const head = latestWithShifts(rated);
  return {
    constants: { linger: LINGER_SECONDS, folds: FOLDS, searchGames: FEWEST_GAMES_TO_SEARCH },
    controls: head && <RapmControlsFigure head={head} />,
    fits: head && <RapmFitsTable rated={rated} />,
    coverage: <MethodCoverage head={head} />,
  };
});
