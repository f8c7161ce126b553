// Cuts a finished NHL play-by-play into the replies that the feed gives while the game is on.
import type { NhlReply } from "./replay-leagues.ts";

type Play = NhlReply["plays"][number];

function secondOf({ periodDescriptor, timeInPeriod }: Play) {
  const [minutes, seconds] = timeInPeriod.split(":").map(Number);
  return 1200 * (periodDescriptor.number - 1) + 60 * minutes + seconds;
}

/** The reply at a second of regulation, with any `extra` plays at that second. */
export function replyAt(whole: NhlReply, second: number, extra: Play[] = []) {
  const number = Math.min(3, Math.floor(second / 1200) + 1);
  const periodDescriptor = { number, periodType: "REG" };
  const inPeriod = second - 1200 * (number - 1);
  const timeInPeriod = [Math.floor(inPeriod / 60), inPeriod % 60]
    .map((n) => String(n).padStart(2, "0"))
    .join(":");
  const plays = [
    ...whole.plays.filter((play) => play.periodDescriptor.number <= number && secondOf(play) <= second),
    ...extra.map((play) => ({ ...play, periodDescriptor, timeInPeriod })),
  ];
  const scored = (team: NhlReply["homeTeam"]) => ({
    ...team,
    score: plays.filter((play) => play.typeDescKey === "goal" && play.details?.eventOwnerTeamId === team.id)
      .length,
  });
  return {
    ...whole,
    gameState: "LIVE",
    gameOutcome: undefined,
    homeTeam: scored(whole.homeTeam),
    awayTeam: scored(whole.awayTeam),
    periodDescriptor,
    clock: { secondsRemaining: 1200 - inPeriod, inIntermission: false },
    plays,
  };
}

/** A home goal that the finished game does not have. */
export function doomedGoal({ plays, homeTeam }: NhlReply) {
  const save = plays.find(
    ({ typeDescKey, details }) => typeDescKey === "shot-on-goal" && details?.eventOwnerTeamId === homeTeam.id,
  );
  const details = { ...save?.details, scoringPlayerId: save?.details?.shootingPlayerId };
  return { ...save, eventId: 9001, sortOrder: 9001, typeDescKey: "goal", details };
}

export const CHALLENGE = {
  eventId: 9002,
  sortOrder: 9002,
  typeDescKey: "stoppage",
  details: { reason: "chlg-vis-off-side" },
};

export const notBegun = (whole: NhlReply) => ({ ...whole, gameState: "FUT", plays: [] });
