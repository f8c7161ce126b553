import { cross } from "d3-array";
import type { Game, GameEvent, Hand, ShotType } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { buildShots } from "#lib/xg/features.ts";
import { rowsWhere, selectShots } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { GRID_XS, GRID_YS, type Spot, SURFACE_PARTS, type Surface } from "./surface-grid.ts";

const SHOT_SECOND = 600;
const [SHOOTER, TEAMMATE, GOALIE] = [1, 2, 3];
const FACEOFF = { type: "faceoff", second: SHOT_SECOND - 30, x: 0, y: 0 } as const;

interface Play {
  label: string;
  /** Completes "A wrist shot …". */
  words: string;
  opposingSkaters: number;
  leadUp: Partial<GameEvent>[];
}

/** The plays in which a shot can be staged. */
export const PLAYS = {
  open: {
    label: "Open play",
    words: "at 5-on-5, half a minute after a faceoff at centre ice",
    opposingSkaters: 5,
    leadUp: [FACEOFF],
  },
  rebound: {
    label: "Rebound",
    words: "at 5-on-5, just after a teammate's shot from the point was saved",
    opposingSkaters: 5,
    leadUp: [FACEOFF, { type: "shot", second: SHOT_SECOND - 2, x: 45, y: 0 }],
  },
  "power-play": {
    label: "Power play",
    words: "at 5-on-4, half a minute after a faceoff in the attacking zone",
    opposingSkaters: 4,
    leadUp: [{ ...FACEOFF, x: RINK.faceoffX, y: RINK.faceoffY }],
  },
} satisfies Record<string, Play>;
export type PlayId = keyof typeof PLAYS;
export const PLAY_IDS = Object.keys(PLAYS) as PlayId[];

export interface Staging {
  /** Any real game of the league. It lends its teams and date, and nothing that a model reads. */
  game: Game;
  play: PlayId;
  shotType: ShotType;
  /** Of shooter and goalie both. Null in a league whose feed does not say. */
  hand: Hand | null;
}

/** One shot from each spot, each at the end of the same play, through the code that builds every real shot. */
export function stageShots({ game, play, shotType, hand }: Staging, spots: readonly Spot[]): Shots {
  const { leadUp, opposingSkaters }: Play = PLAYS[play];
  const usual: GameEvent = {
    ...game.events[0],
    ...{ period: 1, side: "home", playerId: TEAMMATE, goalieId: GOALIE, shotType: null, penaltyShot: false },
    ...{ homeSkaters: 5, awaySkaters: opposingSkaters, homeGoalieIn: true, awayGoalieIn: true },
  };
  const before = leadUp.map((event) => ({
    ...usual,
    ...event,
    shotType: event.type === "shot" ? shotType : null,
  }));
  const shot: GameEvent = { ...usual, type: "shot", second: SHOT_SECOND, playerId: SHOOTER, shotType };
  const shots = buildShots({
    ...game,
    type: "regular",
    roster: [SHOOTER, GOALIE].map((playerId) => ({ ...game.roster[0], playerId, hand })),
    events: spots.flatMap(({ x, y }) => [...before, { ...shot, x, y }]),
  });
  return selectShots(
    shots,
    rowsWhere(shots, (row) => shots.shooterId[row] === SHOOTER),
  );
}

/** Each spot's chance of a goal is the mean of the two wings: the shooter's own and the off wing. */
export function stagedSurface(staging: Staging, logitsOf: (shots: Shots) => Float64Array): Surface {
  const [left, right] = [1, -1].map((side) =>
    logitsOf(
      stageShots(
        staging,
        cross(GRID_XS, GRID_YS, (x, y) => ({ x, y: side * y })),
      ),
    ),
  );
  return Array.from(left, (logit, at) =>
    Math.round((SURFACE_PARTS * (sigmoid(logit) + sigmoid(right[at]))) / 2),
  );
}
