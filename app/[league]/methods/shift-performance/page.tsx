import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Prose } from "#components/layout/prose.tsx";
import { MethodCoverage, ShiftFactorsFigure } from "#components/ratings/method-figures.tsx";
import { queryRatedSeasons } from "#lib/db/queries/ratings.ts";
import { formatNumber } from "#lib/metrics/format.ts";
import { KEPT_OVER_SUMMER } from "#lib/metrics/ratings/season.ts";
import { latestWithShifts } from "#lib/metrics/ratings/summary.ts";

import Text from "./text.mdx";

const TITLE = "Shift performance";
const LEDE = "Every shift against a forecast for shifts like it, in expected goals and in wins.";

export const generateMetadata = leagueTitle(TITLE, LEDE);

export default leaguePage(async ({ view, league }) => {
  const head = latestWithShifts(await queryRatedSeasons(view));
  return (
    <>
      <PageHeader eyebrow="Methods" title={TITLE} lede={LEDE} />
      <Prose>
        <Text
          constants={{ kept: formatNumber(KEPT_OVER_SUMMER, "percent0") }}
          factors={head && <ShiftFactorsFigure head={head} />}
          coverage={<MethodCoverage head={head} />}
        />
        <p>
          See{" "}
          <Link href={`/${league.id}/ratings/shifts`} className="link">
            the dashboard
          </Link>
          , and{" "}
          <Link href={`/${league.id}/methods/win-probability`} className="link">
            the win-probability model
          </Link>
          .
        </p>
      </Prose>
    </>
  );
});
