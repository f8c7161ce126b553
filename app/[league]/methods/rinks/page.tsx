import { openStudy } from "#app/_shared/open-study.tsx";
import { ArenaFigure, ScorerTable, SpreadFigures } from "#components/methods/rink-figures.tsx";
import { constants } from "#components/methods/words.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { rinkStudy } from "#lib/validation/methods/rink-study.ts";
import { MAP_REACH } from "#lib/xg/rink-map.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("rinks");

export default writeUpPage("rinks", text, async ({ view, league, read }) => {
  const { enabled, ...settings } = view.snapshot.release.rinkMap;
  const study = await openStudy(view, rinkStudy);
  return {
    ...constants({ ...settings, reach: MAP_REACH }),
    applies:
      enabled && league.rinkMapThrough !== null
        ? `In this league the map applies through ${seasonLabel(league.rinkMapThrough)}. Later seasons are taken as recorded.`
        : "In this league no map is applied: every shot is taken as recorded. The bias is measured all the same.",
    arenas: study.show(({ seasons }) => {
      const known = seasons.map(({ season }) => season);
      const opening = seasons.findLast(({ mapped }) => mapped)?.season;
      const asked = read.season(known, opening);
      return <ArenaFigure seasons={known} shown={seasons[known.indexOf(asked)]} />;
    }),
    spread: study.show((report) => <SpreadFigures {...report} />),
    scorers: study.show((report) => <ScorerTable {...report} />),
    downloads: study.downloads({ arenas: "Every arena and season" }),
  };
});
