import { type PositionGroup, positionGroup } from "#lib/hockey/game.ts";
import { chancesOfHighest } from "#lib/stats/chances-of-highest.ts";
import type { PlayerWar } from "./player-war.ts";

interface Award {
  title: string;
  /** A sentence. */
  rule: string;
  /** What a contender's value counts. */
  unit: string;
  role?: PositionGroup;
  rookiesOnly?: true;
  measure(player: PlayerWar): { value: number; error: number };
}

const BY_WAR = {
  unit: "Wins above replacement",
  measure: ({ war, error }: PlayerWar) => ({ value: war, error }),
};

const RULES = {
  mvp: { title: "Most valuable player", rule: "The most WAR at any position, goalies included.", ...BY_WAR },
  defenceman: {
    title: "Best defender",
    rule: "The most WAR among those who play defence, counting both ends of the ice.",
    role: "D",
    ...BY_WAR,
  },
  defensive_forward: {
    title: "Best defensive forward",
    rule: "The forward with the most WAR from even-strength defence and the penalty kill.",
    unit: "Defensive wins above replacement",
    role: "F",
    measure: ({ defence, penaltyKill, defendingError }) => ({
      value: defence + penaltyKill,
      error: defendingError,
    }),
  },
  goalie: { title: "Best goalie", rule: "The most WAR among goalies.", role: "G", ...BY_WAR },
  rookie: {
    title: "Best rookie",
    rule: "The most WAR among rookies, at any position.",
    rookiesOnly: true,
    ...BY_WAR,
  },
} satisfies Record<string, Award>;

export type AwardId = keyof typeof RULES;
export const AWARDS: Record<AwardId, Award> = RULES;
export const AWARD_IDS = Object.keys(RULES) as AwardId[];

export interface Contender<Player> {
  player: Player;
  value: number;
  error: number;
  /** That the player's true value is the highest of all who are eligible. */
  chance: number;
}

/** Everyone eligible for an award, the leader first. Nobody is a rookie when `rookies` is null. */
export function raceFor<Player extends PlayerWar>(
  id: AwardId,
  players: readonly Player[],
  rookies: ReadonlySet<number> | null,
): Contender<Player>[] {
  const { role, rookiesOnly, measure } = AWARDS[id];
  const field = players
    .filter(
      ({ position, playerId }) =>
        (!role || positionGroup(position) === role) && (!rookiesOnly || rookies?.has(playerId)),
    )
    .map((player) => ({ player, ...measure(player) }))
    .sort((a, b) => b.value - a.value || a.player.playerId - b.player.playerId);
  const chances = chancesOfHighest(field);
  return field.map((contender, at) => ({ ...contender, chance: chances[at] }));
}
