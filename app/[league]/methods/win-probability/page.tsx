import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Prose } from "#components/layout/prose.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { WinByLeadFigure, WinCalibrationFigure } from "#components/ratings/win-model-figures.tsx";
import { queryRatedSeasons } from "#lib/db/queries/ratings.ts";
import { formatNumber } from "#lib/metrics/format.ts";
import { KEPT_OVER_SUMMER } from "#lib/metrics/ratings/season.ts";

import Text from "./text.mdx";

const TITLE = "Win probability";
const LEDE = "Each team's chance of winning at every second, learned from earlier games.";

export const generateMetadata = leagueTitle(TITLE, LEDE);

export default leaguePage(async ({ view, league }) => {
  const head = (await queryRatedSeasons(view)).at(-1);
  return (
    <>
      <PageHeader eyebrow="Methods" title={TITLE} lede={LEDE} />
      <Prose>
        <Text
          constants={{ kept: formatNumber(KEPT_OVER_SUMMER, "percent0") }}
          byLead={head && <WinByLeadFigure head={head} />}
          calibration={head ? <WinCalibrationFigure head={head} /> : <NotRated />}
        />
        <p>
          See{" "}
          <Link href={`/${league.id}/ratings/win-probability`} className="link">
            the calibration of every season
          </Link>
          .
        </p>
      </Prose>
    </>
  );
});
