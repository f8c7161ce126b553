import { groups } from "d3-array";
import {
  type Game,
  type GameEvent,
  isAttempt,
  isUnblockedAttempt,
  MINOR_SECONDS,
  type PositionGroup,
  SIDES,
  type Side,
} from "#lib/hockey/game.ts";
import { uncancelledPenalties } from "#lib/hockey/penalty-box.ts";
import { type Situation, situationOf } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { teamStintsOf } from "#lib/totals/team-stints.ts";
import type { Substint, ValuedGame } from "../substints.ts";

/** The strengths that WAR tells apart. Play with a net empty counts toward none. */
export const PHASES = ["even", "pp", "pk"] as const;
export type Phase = (typeof PHASES)[number];
const PHASE_OF: Record<Situation, Phase | null> = { "5v5": "even", ev: "even", pp: "pp", pk: "pk", en: null };

const PHASE_FIELDS = [
  // The player's and the team's seconds in games with shifts, and the team's in games without.
  ...(["seconds", "teamSeconds", "untimedSeconds"] as const),
  ...(["xg", "attempts", "goals", "primaryAssists", "secondaryAssists", "goalsFor", "goalsAgainst"] as const),
  ...(["blocks", "takeaways", "giveaways", "hits", "hitsTaken", "faceoffsWon", "faceoffsLost"] as const),
];
/** `xg` and `goals` are a skater's own shots at a goalie, or those that a goalie faced. Penalties are in minors. */
const OVERALL_FIELDS = ["games", "xg", "goals", "minorsTaken", "minorsDrawn"] as const;

export type PhaseBox = Record<(typeof PHASE_FIELDS)[number], number>;
export type BoxScore = Record<Phase, PhaseBox> & { overall: Record<(typeof OVERALL_FIELDS)[number], number> };

const [NO_PHASE, NO_OVERALL] = [recordFrom(PHASE_FIELDS, () => 0), recordFrom(OVERALL_FIELDS, () => 0)];

export function emptyBox(): BoxScore {
  return { even: { ...NO_PHASE }, pp: { ...NO_PHASE }, pk: { ...NO_PHASE }, overall: { ...NO_OVERALL } };
}

/** Field by field, since storing under a computed name is the slow part. */
function addFields<Field extends string>(
  total: Record<Field, number>,
  fields: readonly Field[],
  parts: readonly Record<Field, number>[],
): void {
  for (const field of fields) {
    let sum = 0;
    for (const part of parts) sum += part[field];
    total[field] = sum;
  }
}

export function addBoxes(boxes: readonly BoxScore[]): BoxScore {
  const total = emptyBox();
  for (const phase of PHASES)
    addFields(
      total[phase],
      PHASE_FIELDS,
      boxes.map((box) => box[phase]),
    );
  addFields(
    total.overall,
    OVERALL_FIELDS,
    boxes.map((box) => box.overall),
  );
  return total;
}

/** The share of a team's time that a skater usually plays: three of twelve forwards at even strength, and so on. */
const USUAL_SHARES: Record<PositionGroup, Record<Phase, number>> = {
  F: { even: 3 / 12, pp: 3.8 / 12, pk: 2 / 12 },
  D: { even: 2 / 6, pp: 1.2 / 6, pk: 2 / 6 },
  G: { even: 0, pp: 0, pk: 0 },
};

/** Games without shifts count at the player's share of the team's time in the others, or else at the usual share. */
export function hoursIn(box: BoxScore, phase: Phase, role: PositionGroup): number {
  const { seconds, teamSeconds, untimedSeconds } = box[phase];
  const share = teamSeconds > 0 ? seconds / teamSeconds : USUAL_SHARES[role][phase];
  return (seconds + share * untimedSeconds) / 3600;
}

type BoxOf = (playerId: number | null | undefined) => BoxScore | undefined;

/** A goalie's time is known even without shifts, from the shots faced. */
function addIceTime(game: Game, substints: Substint[], boxOf: BoxOf): void {
  const boxes = game.roster.map(({ playerId }) => boxOf(playerId) as BoxScore);
  const isTimed = substints.length > 0;
  for (const side of SIDES) {
    const spells = isTimed
      ? substints.map(({ start, end, [side]: own }) => ({ seconds: end - start, own }))
      : teamStintsOf(game).map((stint) => ({
          seconds: stint.end - stint.start,
          own: { situation: situationOf(stint, side), goalieId: stint[`${side}GoalieId`], skaters: [] },
        }));
    const team = { even: 0, pp: 0, pk: 0 };
    const goalies = new Set<BoxScore>();
    for (const { seconds, own } of spells) {
      const phase = PHASE_OF[own.situation];
      if (!phase) continue;
      team[phase] += seconds;
      for (const spot of own.skaters) boxes[spot][phase].seconds += seconds;
      const goalie = boxOf(own.goalieId);
      if (!goalie) continue;
      goalie[phase].seconds += seconds;
      goalies.add(goalie);
    }
    game.roster.forEach(({ side: own, position }, spot) => {
      if (own !== side) return;
      if (position !== "G" || goalies.has(boxes[spot])) boxes[spot].overall.games++;
      const field = isTimed || position === "G" ? "teamSeconds" : "untimedSeconds";
      for (const phase of PHASES) boxes[spot][phase][field] += team[phase];
    });
  }
}

/** Each penalty that left a side short, with its length in minors. */
export function minorsCharged({ events }: Game) {
  const penalties = events.filter(({ type }) => type === "penalty");
  return groups(penalties, ({ second }) => second).flatMap(([, calls]) =>
    uncancelledPenalties(calls).map(({ side, playerId, secondsLeft }) => ({
      offenderId: playerId,
      victimId: calls.find((call) => call.side === side && call.playerId === playerId)?.opponentId ?? null,
      minors: secondsLeft / MINOR_SECONDS,
    })),
  );
}

function addPenalties(game: Game, boxOf: BoxOf): void {
  for (const { offenderId, victimId, minors } of minorsCharged(game)) {
    const [offender, victim] = [boxOf(offenderId), boxOf(victimId)];
    if (offender) offender.overall.minorsTaken += minors;
    if (victim) victim.overall.minorsDrawn += minors;
  }
}

/** Who was on for a goal, from the shifts or else the feed's own list. */
function onIceFor(goal: GameEvent, game: Game, substints: Substint[]): number[] {
  const substint = substints.find(({ end }) => end >= goal.second);
  if (!substint) return game.onIceForGoals?.[goal.id] ?? [];
  return SIDES.flatMap((side) => substint[side].skaters.map((spot) => game.roster[spot].playerId));
}

/** Adds a game to the box score of everyone who dressed for it. */
export function addGame({ game, xg, unadjustedXg }: ValuedGame, substints: Substint[], boxOf: BoxOf): void {
  addIceTime(game, substints, boxOf);
  addPenalties(game, boxOf);
  const sideOf = new Map<unknown, Side>(game.roster.map(({ playerId, side }) => [playerId, side]));

  game.events.forEach((event, index) => {
    const { type, side, playerId, opponentId } = event;
    if (!side) return;
    const credit = (id: number | null | undefined, field: keyof PhaseBox, amount = 1) => {
      const phase = !event.penaltyShot && PHASE_OF[situationOf(event, sideOf.get(id) ?? side)];
      const box = boxOf(id);
      if (box && phase) box[phase][field] += amount;
    };
    if (isAttempt(event)) credit(playerId, "attempts");
    if (isUnblockedAttempt(event) && event.goalieId !== null) {
      credit(playerId, "xg", unadjustedXg[index]);
      // A goalie is judged against the shooters he faced, and a shooter against an average one.
      for (const [box, values] of [
        [boxOf(playerId), unadjustedXg],
        [boxOf(event.goalieId), xg],
      ] as const) {
        if (!box) continue;
        box.overall.xg += values[index];
        box.overall.goals += Number(type === "goal");
      }
    }
    if (type === "goal") {
      credit(playerId, "goals");
      credit(event.assistIds[0], "primaryAssists");
      credit(event.assistIds[1], "secondaryAssists");
      for (const id of onIceFor(event, game, substints))
        credit(id, sideOf.get(id) === side ? "goalsFor" : "goalsAgainst");
    } else if (type === "faceoff") {
      credit(playerId, "faceoffsWon");
      credit(opponentId, "faceoffsLost");
    } else if (type === "hit") {
      credit(playerId, "hits");
      credit(opponentId, "hitsTaken");
    } else if (type === "block" && sideOf.get(opponentId) !== side) credit(opponentId, "blocks");
    else if (type === "takeaway" || type === "giveaway") credit(playerId, `${type}s`);
  });
}
