import {
  ExchangeRatesTable,
  PriorWeightsTable,
  ReplacementTable,
} from "#components/ratings/war-method-figures.tsx";
import { WarNote } from "#components/ratings/war-note.tsx";
import { describeGaps, describeSpan } from "#lib/boards/scope-words.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { coverageOf } from "#lib/ratings/summary.ts";
import { COUNTINGS } from "#lib/ratings/war/counted-skills.ts";
import { ERROR_CORRELATION } from "#lib/ratings/war/player-war.ts";
import { WEIGHTS } from "#lib/ratings/war/prior.ts";
import { REGULARS } from "#lib/ratings/war/replacement.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("war");

export default writeUpPage("war", text, async ({ view, league }) => {
  const rated = await queryRatedSeasons(view);
  const latest = rated.findLast(({ summary }) => summary.war?.teams.length);
  return {
    constants: { ...REGULARS, leeway: COUNTINGS.finishing.leeway, errorCorrelation: ERROR_CORRELATION },
    fittedOn: describeSpan(WEIGHTS.seasons) + describeGaps(WEIGHTS.seasons),
    weights: <PriorWeightsTable kind="timed" />,
    untimedWeights: <PriorWeightsTable kind="untimed" />,
    replacement: latest?.summary.war && (
      <ReplacementTable season={latest.season} summary={latest.summary.war} />
    ),
    rates: latest && <ExchangeRatesTable rated={rated} />,
    coverage: (
      <div className="font-sans">
        <WarNote league={league.id} coverage={coverageOf(rated)} />
      </div>
    ),
  };
});
