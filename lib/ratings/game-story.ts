import type { Game, Position, Side } from "#lib/hockey/game.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { RatedGame } from "./season.ts";
import type { WinCurve } from "./win-probability.ts";

export interface SkaterStory {
  playerId: number;
  name: string;
  side: Side;
  position: Position;
  xgax: number;
  wpax: number;
  shifts: [start: number, end: number, xgax: number][];
}

/** What a game's page draws of its ratings. */
export interface GameStory {
  winCurve: WinCurve;
  goals: { second: number; side: Side; scorer: string }[];
  /** Empty unless the shifts were recorded: one estimated shift, or one game of them, means too little. */
  skaters: SkaterStory[];
}

const rounded = (value: number) => roundTo(value, 3);

export function storyOf(game: Game, { winCurve, skaters }: RatedGame): GameStory {
  const names = new Map(game.roster.map((spot) => [spot.playerId, `${spot.firstName} ${spot.lastName}`]));
  return {
    winCurve,
    goals: game.events.flatMap(({ type, second, side, playerId }) =>
      type === "goal" && side ? [{ second, side, scorer: names.get(playerId ?? 0) ?? "Unknown" }] : [],
    ),
    skaters: (game.shiftSource === "recorded" ? skaters : []).map(({ spot, xgax, wpax, shifts }) => {
      const { playerId, side, position } = game.roster[spot];
      return {
        playerId,
        name: names.get(playerId) ?? "",
        side,
        position,
        xgax: rounded(xgax),
        wpax: rounded(wpax),
        shifts: shifts.map((shift) => [shift.start, shift.end, rounded(shift.xgax)]),
      };
    }),
  };
}
