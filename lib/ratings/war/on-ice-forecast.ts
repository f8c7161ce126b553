import { rollup } from "d3-array";
import { ratio } from "#lib/stats/ratio.ts";
import { companyOf } from "../company.ts";
import type { RapmSample } from "../rapm-sample.ts";
import { addWar, type PlayerWar, type TeamWar } from "./player-war.ts";
import type { WarSummary } from "./season-war.ts";

/** Wins per 60 from the parts that show in the score at 5v5. */
function evenRate({ offence, defence, finishing, evenSeconds, seconds }: PlayerWar): number {
  return 3600 * (ratio(offence + defence, evenSeconds) + ratio(finishing, seconds));
}

/**
 * The 5v5 goal difference per 60 that WAR expects with each skater on the ice, in the company that he kept in the
 * same season: his own rate and four teammates', less five opponents'.
 */
export function onIceForecasts(
  even: RapmSample,
  { rows, summary }: { rows: TeamWar[]; summary: WarSummary },
) {
  const rates = rollup(
    rows,
    (own) => summary.goalsPerWin * evenRate(addWar(own)),
    ({ playerId }) => playerId,
  );
  const rateOf = (playerId: number) => rates.get(playerId) ?? 0;
  return new Map(
    Array.from(companyOf([even], rateOf), ([playerId, { teammates, opponents }]) => [
      playerId,
      rateOf(playerId) + 4 * teammates - 5 * opponents,
    ]),
  );
}
