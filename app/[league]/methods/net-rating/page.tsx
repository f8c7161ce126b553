import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Prose } from "#components/layout/prose.tsx";
import { BaselinesTable, MethodCoverage } from "#components/ratings/method-figures.tsx";
import { NetRatingFigure } from "#components/ratings/player-ratings.tsx";
import { queryRatedSeasons, queryRatingBoard } from "#lib/db/queries/ratings.ts";
import { latestWithShifts } from "#lib/metrics/ratings/summary.ts";

import Text from "./text.mdx";

const TITLE = "Net Rating";
const LEDE = "A skater's season as goals above average, in five parts.";

export const generateMetadata = leagueTitle(TITLE, LEDE);

export default leaguePage(async ({ view, league }) => {
  const rated = await queryRatedSeasons(view);
  const head = latestWithShifts(rated);
  const leader = head && (await queryRatingBoard(view, rated, head, {}, "net_rating")).ranked[0]?.row;
  return (
    <>
      <PageHeader eyebrow="Methods" title={TITLE} lede={LEDE} />
      <Prose>
        <Text
          baselines={head && <BaselinesTable head={head} />}
          example={head && leader && <NetRatingFigure season={head.season} one={leader} />}
          coverage={<MethodCoverage head={head} />}
        />
        <p>
          See{" "}
          <Link href={`/${league.id}/ratings?preset=net`} className="link">
            every skater's Net Rating
          </Link>
          , and{" "}
          <Link href={`/${league.id}/methods/rapm`} className="link">
            how RAPM differs
          </Link>
          .
        </p>
      </Prose>
    </>
  );
});
