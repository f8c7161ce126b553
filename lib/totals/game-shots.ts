import type { EventType, ShotType, Side } from "#lib/hockey/game.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import type { ShotKind } from "#lib/xg/shots.ts";

/** What a modelled shot's value is made of, in the order it is told. */
export const SHOT_PARTS = ["geometry", "context", "environment", "shooter", "goalie"] as const;
export type ShotPart = (typeof SHOT_PARTS)[number];

/** One shot of a game, from the shooter's side. */
export interface GameShot {
  /** The event's. */
  id: number;
  side: Side;
  period: number;
  second: number;
  x: number | null;
  y: number | null;
  distance: number | null;
  angle: number | null;
  shooterId: number | null;
  shooter: string | null;
  goalie: string | null;
  type: ShotType;
  kind: ShotKind;
  result: "goal" | "save" | "miss";
  /** The shooter's side first. */
  skaters: [number, number];
  lead: number;
  prior: EventType | null;
  priorGap: number | null;
  xg: number;
  /** Whatever the variant of `xg`. */
  unadjustedXg: number;
  /** What each of `SHOT_PARTS` adds to the log-odds. */
  logits: number[];
}

/** The chance of a goal as each part is added in turn, and by how much that part moved it. */
export function valueSteps({ logits }: Pick<GameShot, "logits">) {
  let total = 0;
  return SHOT_PARTS.map((part, index) => {
    const before = index === 0 ? 0 : sigmoid(total);
    total += logits[index];
    return { part, chance: sigmoid(total), change: sigmoid(total) - before };
  });
}

/** An empty net is a result of the score, and says nothing of who deserved it. */
export function isContested({ kind }: Pick<GameShot, "kind">): boolean {
  return kind !== "empty_net";
}
