import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Prose } from "#components/layout/prose.tsx";
import { MethodCoverage, RapmControlsFigure, RapmFitsTable } from "#components/ratings/method-figures.tsx";
import { queryRatedSeasons } from "#lib/db/queries/ratings.ts";
import { LINGER_SECONDS } from "#lib/metrics/ratings/passages.ts";
import { FEWEST_GAMES_TO_SEARCH } from "#lib/metrics/ratings/rapm.ts";
import { FOLDS } from "#lib/metrics/ratings/rapm-sample.ts";
import { latestWithShifts } from "#lib/metrics/ratings/summary.ts";

import Text from "./text.mdx";

const TITLE = "RAPM";
const LEDE = "How a skater's own impact is separated from everyone else's, and how sure we can be of it.";

export const generateMetadata = leagueTitle(TITLE, LEDE);

export default leaguePage(async ({ view, league }) => {
  const rated = await queryRatedSeasons(view);
  const head = latestWithShifts(rated);
  return (
    <>
      <PageHeader eyebrow="Methods" title={TITLE} lede={LEDE} />
      <Prose>
        <Text
          constants={{ linger: LINGER_SECONDS, folds: FOLDS, searchGames: FEWEST_GAMES_TO_SEARCH }}
          controls={head && <RapmControlsFigure head={head} />}
          fits={head && <RapmFitsTable rated={rated} />}
          coverage={<MethodCoverage head={head} />}
        />
        <p>
          See{" "}
          <Link href={`/${league.id}/ratings?preset=rapm`} className="link">
            the ratings
          </Link>
          , and{" "}
          <Link href={`/${league.id}/validation/ratings`} className="link">
            how well they predict the next season
          </Link>
          .
        </p>
      </Prose>
    </>
  );
});
