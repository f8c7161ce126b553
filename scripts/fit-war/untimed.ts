import { group, groups, sum } from "d3-array";
import { hoursIn, PHASES } from "#lib/ratings/war/box-score.ts";
import type { Features } from "#lib/ratings/war/features.ts";
import type { Books } from "#lib/ratings/war/ledger.ts";
import { evidenceOf, PHASE_OF_PART } from "#lib/ratings/war/on-ice-priors.ts";
import type { OnIcePart } from "#lib/ratings/war/player-war.ts";
import { type PriorWeights, priorOf } from "#lib/ratings/war/prior.ts";
import type { seasonWar } from "#lib/ratings/war/season-war.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { doubtsOf, flat, nudged, Step, unflat } from "./least-squares.ts";

/** The same season, as a league without shifts would have recorded it. */
export function withoutShifts(books: Books): Books {
  const copy = structuredClone(books);
  for (const { position, folds } of copy.lines) {
    if (position === "G") continue;
    for (const time of folds.flatMap((box) => PHASES.map((phase) => box[phase])))
      Object.assign(time, {
        seconds: 0,
        teamSeconds: 0,
        untimedSeconds: time.untimedSeconds + time.teamSeconds,
      });
  }
  return copy;
}

/** Hours of play that count as one observation's worth of a skill with variance 1. */
const NOISE_HOURS = 0.05;

/** The weights under which the box score alone comes closest to what a part is worth with shifts. The carry is left as it is. */
export function fitUntimed(
  seasons: readonly {
    books: Books;
    war: ReturnType<typeof seasonWar>;
    season: number;
    doubt: Record<OnIcePart, number>;
  }[],
  part: OnIcePart,
  shape: PriorWeights,
) {
  const none = unflat(shape, flat(shape).fill(0));
  const units = nudged(none);
  const cases = seasons.flatMap(({ books, war, season }) => {
    const { players, features, leagueRates } = evidenceOf(withoutShifts(books).lines, season, {});
    const rowsOf = group(war.rows, ({ playerId }) => playerId);
    const skaters = players
      .filter(({ role }) => role !== "G")
      .map(({ playerId, role, box }) => ({
        role,
        hours: hoursIn(box, PHASE_OF_PART[part], role),
        earned:
          (sum(rowsOf.get(playerId) ?? [], (row) => row[part]) * war.summary.goalsPerWin) / leagueRates[part],
        reads: units.map((unit) =>
          priorOf(part, unit, features.get(playerId) as Features, undefined, season),
        ),
      }))
      .filter(({ hours }) => hours > 0);
    return groups(skaters, ({ role }) => role).flatMap(([, peers]) => {
      const usual = sum(peers, ({ earned }) => earned) / sum(peers, ({ hours }) => hours);
      return peers.map(({ hours, earned, reads }) => ({ hours, reads, skill: earned / hours - usual }));
    });
  });
  const step = new Step(flat(none), doubtsOf(none, 1));
  for (const { reads, skill, hours } of cases) step.addObservation(reads, skill, NOISE_HOURS / hours);
  const values = step.take();
  const missed = sum(
    cases,
    ({ reads, skill, hours }) => hours * (skill - sum(reads, (read, at) => read * values[at])) ** 2,
  );
  // The estimate with shifts is itself unsure.
  const variance =
    missed / sum(cases, ({ hours }) => hours) +
    sum(seasons, ({ doubt }) => doubt[part] ** 2) / seasons.length;
  return { ...unflat(shape, values), carry: shape.carry, spread: roundTo(Math.sqrt(variance), 3) };
}
