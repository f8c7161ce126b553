// A side's goalie shifts, rebuilt so that they agree with every event.
import { facesNet, type Game, PERIOD_SECONDS, type Shift, type Side } from "#lib/hockey/game.ts";
import { headCount, shiftsOf } from "#lib/hockey/head-counts.ts";
import { heedWitnesses, showsManpower, witnessesOf } from "#lib/hockey/witnesses.ts";
import { GOALIE_IN } from "../events.ts";

/** Goalies are numbered from one. */
const NOBODY = 0;
const BRIEF_RELIEF_SECONDS = 120;

/** The stretches over which a value stays the same, cut at intermissions. */
function* runsOf(values: Uint8Array) {
  for (let start = 0, end = 1; end <= values.length; end++) {
    if (values[end] === values[start] && end % PERIOD_SECONDS !== 0) continue;
    yield { start, end, value: values[start] };
    start = end;
  }
}

/**
 * An estimate can put the backup in for a moment, from a list of players that named the wrong goalie.
 * A real relief may be as brief, and face no shot, but goalies change places only at a whistle.
 */
function isPhantom({ events }: Game, goalieId: number, shifts: readonly Shift[]): boolean {
  const own = shifts.filter(({ playerId }) => playerId === goalieId);
  const others = shifts.filter(({ playerId }) => playerId !== goalieId);
  const isMidPlayHandover = (second: number) =>
    second % PERIOD_SECONDS !== 0 &&
    others.some(({ start, end }) => start === second || end === second) &&
    !events.some((event) => event.type === "faceoff" && event.second === second);
  return (
    own.reduce((sum, { start, end }) => sum + end - start, 0) < BRIEF_RELIEF_SECONDS &&
    own.some(({ start, end }) => isMidPlayHandover(start) || isMidPlayHandover(end)) &&
    !events.some((event) => event.goalieId === goalieId)
  );
}

/** The chart's goalie for each second. Of two at once, the later to come in: the other's row is stuck. */
function chartedGoalies(game: Game, side: Side, goalieIds: readonly number[]): Uint8Array {
  const shifts = shiftsOf(game, side, "goalie").sort((a, b) => a.start - b.start);
  const phantoms = goalieIds.filter((id) => game.shiftSource === "estimated" && isPhantom(game, id, shifts));
  const charted = new Uint8Array(game.seconds);
  for (const { playerId, start, end } of shifts) {
    if (!phantoms.includes(playerId)) charted.fill(goalieIds.indexOf(playerId) + 1, start, end);
  }
  return charted;
}

/** 1 for each second with a goalie in. A hole in the chart is an empty net only if something else says so. */
function mindedSeconds(game: Game, side: Side, charted: Uint8Array, allowed: Uint8Array): Uint8Array {
  const skaters = headCount(shiftsOf(game, side, "skater"), game.seconds);
  const hasExtraAttacker = (second: number) => skaters[second] >= allowed[second];
  // Shuffled codes say nothing of the nets: only the goalie named on an attempt does.
  const witnesses = witnessesOf(game, (event) => {
    const goalieIn = event[GOALIE_IN[side]];
    if (game.repairs.shuffled_codes) return facesNet(event, side) ? Number(goalieIn) : null;
    return showsManpower(event) || (event.type === "penalty" && !goalieIn) ? Number(goalieIn) : null;
  });
  const guess = new Uint8Array(game.seconds).fill(1);
  for (const { start, end, value } of runsOf(charted)) {
    if (value !== NOBODY) continue;
    const within = witnesses.filter(({ second }) => start <= second && second < end);
    let extra = 0;
    for (let second = start; second < end; second++) extra += Number(hasExtraAttacker(second));
    const confirmed = within.length > 0 && within.every((witness) => witness.value === 0);
    if (confirmed || extra > (end - start) / 2) guess.fill(0, start, end);
  }
  return heedWitnesses(game, guess, witnesses, (second, minded) =>
    Number(hasExtraAttacker(second) === Boolean(minded)),
  );
}

/** Whose net it is at each second, even while it is empty. */
function netKeepers(game: Game, side: Side, charted: Uint8Array, goalieIds: readonly number[]): Uint8Array {
  // A miss may have been given its goalie by a repair.
  const witnesses = witnessesOf(game, (event) =>
    facesNet(event, side) && event.type !== "miss"
      ? goalieIds.indexOf(event.goalieId ?? 0) + 1 || null
      : null,
  );
  let latest = charted.find((goalie) => goalie !== NOBODY) ?? 1;
  const guess = charted.map((goalie) => {
    latest = goalie || latest;
    return latest;
  });
  // A chart that lacks a goalie altogether says nothing of when that goalie came in.
  const isCharted = goalieIds.map((_, index) => charted.includes(index + 1));
  return heedWitnesses(game, guess, witnesses, (second, goalie) =>
    Number(isCharted[goalie - 1] && charted[second] !== goalie),
  );
}

/** `repaired` counts the stretches in which the chart had it otherwise. */
export function goalieShifts(game: Game, side: Side, allowed: Uint8Array) {
  const goalieIds = game.roster.flatMap((spot) =>
    spot.side === side && spot.position === "G" ? spot.playerId : [],
  );
  const shifts: Shift[] = [];
  if (goalieIds.length === 0) return { shifts, repaired: 0 };
  const charted = chartedGoalies(game, side, goalieIds);
  const minded = mindedSeconds(game, side, charted, allowed);
  const inNet = netKeepers(game, side, charted, goalieIds).map((goalie, second) => goalie * minded[second]);
  for (const { start, end, value } of runsOf(inNet)) {
    if (value !== NOBODY) shifts.push({ playerId: goalieIds[value - 1], start, end });
  }
  const differs = inNet.map((goalie, second) => Number(goalie !== charted[second]));
  return { shifts, repaired: [...runsOf(differs)].filter(({ value }) => value).length };
}
