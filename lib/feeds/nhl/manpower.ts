import {
  type EventType,
  facesNet,
  type Game,
  type GameEvent,
  isUnblockedAttempt,
  SIDES,
  type Side,
  sameManpower,
} from "#lib/hockey/game.ts";
import { type GameKind, setManpowerFromPenalties } from "#lib/hockey/penalty-box.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { GOALIE_IN, setGoalie } from "../events.ts";
import type { ReadPlay } from "./plays.ts";

/** Away goalie, away skaters, home skaters, home goalie. */
const POSSIBLE_CODE = /^(1[3-5]|0[3-6])([3-5]1|[3-6]0)$/;
const PENALTY_SHOT_CODES = new Set(["0101", "1010"]);
/** Whistles often have no code, and need none. */
const OUT_OF_PLAY: ReadonlySet<EventType> = new Set(["period_start", "period_end", "stoppage", "penalty"]);
/** This many misses with no goalie named on any means a feed that never names one. */
const TELLING_MISSES = 5;

/** Changes of strength beyond two a penalty: under 10 in a sound game, and about 45 in a shuffled one. */
const SHUFFLED_CHANGES = 14;

/** Needs the feed's order, in which a penalty shot without its code directly follows its award. */
export function markPenaltyShots(rows: readonly ReadPlay[], repairs: Game["repairs"]): void {
  const coded = new Set<number>();
  const secondsOf = (type: EventType) =>
    new Set(rows.flatMap(({ event }) => (event.type === type ? event.second : [])));
  const [penalties, periodEnds] = [secondsOf("penalty"), secondsOf("period_end")];
  for (const { event, situationCode } of rows) {
    // The last shot of overtime sometimes has the shootout's code.
    const atBuzzer = periodEnds.has(event.second) && !penalties.has(event.second);
    event.penaltyShot = isUnblockedAttempt(event) && PENALTY_SHOT_CODES.has(situationCode) && !atBuzzer;
    if (event.penaltyShot) coded.add(event.second);
  }
  let award: GameEvent | null = null;
  for (const { event, awardsPenaltyShot } of rows) {
    if (awardsPenaltyShot && !coded.has(event.second)) award = event;
    else if (isUnblockedAttempt(event) && award?.second === event.second && award.side !== event.side) {
      event.penaltyShot = true;
      award = null;
      countRepair(repairs, "penalty_shot");
    }
  }
}

function readCodes(rows: readonly ReadPlay[], repairs: Game["repairs"]): void {
  let code = "1551";
  for (const { event, situationCode } of rows) {
    if (POSSIBLE_CODE.test(situationCode)) code = situationCode;
    else if (!event.penaltyShot && !OUT_OF_PLAY.has(event.type)) countRepair(repairs, "situation_code");
    event.awayGoalieIn = code[0] === "1";
    event.awaySkaters = Number(code[1]);
    event.homeSkaters = Number(code[2]);
    event.homeGoalieIn = code[3] === "1";
  }
}

/** Where the code and the goalie named on an attempt disagree about one net, the attempt is right. */
function reconcileNet(
  events: readonly GameEvent[],
  side: Side,
  game: Pick<Game, "roster" | "repairs">,
  missesNameGoalie: boolean,
): void {
  const players = game.roster.filter((spot) => spot.side === side);
  const plays = (playerId: number | null) => players.some((spot) => spot.playerId === playerId);
  let goalieId =
    events.find((event) => facesNet(event, side) && plays(event.goalieId))?.goalieId ??
    players.find((spot) => spot.position === "G")?.playerId ??
    null;
  // A code that wrongly says the net is empty tends to stay wrong.
  let stuck = false;

  for (const event of events) {
    const codedIn = event[GOALIE_IN[side]];
    if (codedIn) stuck = false;
    if (!facesNet(event, side)) {
      if (stuck) {
        setGoalie(event, side, true);
        countRepair(game.repairs, "goalie_in");
      }
      continue;
    }
    const needsNoName = event.type === "shot" || (event.type === "miss" && !missesNameGoalie);
    const goalieIn = event.goalieId !== null || event.penaltyShot || (codedIn && needsNoName);
    if (plays(event.goalieId)) goalieId = event.goalieId;
    else if (goalieIn) countRepair(game.repairs, "goalie_named");
    event.goalieId = goalieIn ? goalieId : null;
    setGoalie(event, side, event.goalieId !== null);
    if (event.penaltyShot) continue;
    stuck = goalieIn && !codedIn;
    if (goalieIn !== codedIn) countRepair(game.repairs, goalieIn ? "goalie_in" : "empty_net");
  }
}

/** In about one game in twelve of 2019-20, the codes are attached to the wrong events. */
function hasShuffledCodes(events: readonly GameEvent[]): boolean {
  const inPlay = events.filter((event) => !OUT_OF_PLAY.has(event.type));
  const changes = inPlay.filter((event, index) => index > 0 && !sameManpower(event, inPlay[index - 1]));
  const penalties = events.filter((event) => event.type === "penalty");
  return changes.length - 2 * penalties.length >= SHUFFLED_CHANGES;
}

/** Gives each event, in clock order, its manpower, and each unblocked attempt the goalie it faced. */
export function setManpower(
  rows: readonly ReadPlay[],
  game: GameKind & Pick<Game, "roster" | "repairs">,
): void {
  readCodes(rows, game.repairs);
  const events = rows.map((row) => row.event);
  if (hasShuffledCodes(events)) {
    setManpowerFromPenalties(events, game);
    countRepair(game.repairs, "shuffled_codes");
  }
  const misses = events.filter((event) => event.type === "miss");
  const missesNameGoalie = misses.length < TELLING_MISSES || misses.some((miss) => miss.goalieId !== null);
  for (const side of SIDES) reconcileNet(events, side, game, missesNameGoalie);
}
