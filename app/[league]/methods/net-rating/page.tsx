import { BaselinesTable, MethodCoverage } from "#components/ratings/method-figures.tsx";
import { NetRatingFigure } from "#components/ratings/player-ratings.tsx";
import { queryRatedSeasons, queryRatingBoard } from "#lib/db/ratings/queries.ts";
import { latestWithShifts } from "#lib/ratings/summary.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("net-rating");

export default writeUpPage("net-rating", text, async ({ view }) => {
  const rated = await queryRatedSeasons(view);
  const head = latestWithShifts(rated);
  const leader = head && (await queryRatingBoard(view, rated, head, {}, "net_rating")).ranked[0]?.row;
  return {
    baselines: head && <BaselinesTable head={head} />,
    example: head && leader && <NetRatingFigure season={head.season} one={leader} />,
    coverage: <MethodCoverage head={head} />,
  };
});
