import { groups, sum } from "d3-array";
import { ratio } from "#lib/stats/ratio.ts";
import { hoursIn, type Phase, type PhaseBox } from "./box-score.ts";
import type { BoxedPlayer } from "./ledger.ts";

interface Feature {
  label: string;
  count(player: BoxedPlayer): number;
  exposure(player: BoxedPlayer): number;
  /** Games of ordinary play added to each record, so that a few good nights count for little. */
  padding: number;
}

function rate(label: string, phase: Phase, ...fields: (keyof PhaseBox)[]): Feature {
  return {
    label,
    count: ({ box }) => sum(fields, (field) => box[phase][field]),
    exposure: ({ box, role }) => hoursIn(box, phase, role),
    padding: 20,
  };
}

function share(label: string, phase: Phase): Feature {
  return {
    label,
    count: ({ box }) => box[phase].seconds,
    exposure: ({ box }) => box[phase].teamSeconds,
    padding: 1,
  };
}

/** What a prior may read of a player's box score. Counts are per hour, and at even strength unless they say otherwise. */
export const FEATURES = {
  games: { label: "Games played", count: ({ box }) => box.overall.games, exposure: () => 1, padding: 0 },
  evenShare: share("Share of even-strength time", "even"),
  ppShare: share("Share of power-play time", "pp"),
  pkShare: share("Share of short-handed time", "pk"),
  xg: rate("Own expected goals", "even", "xg"),
  attempts: rate("Own shot attempts", "even", "attempts"),
  primaryAssists: rate("Primary assists", "even", "primaryAssists"),
  secondaryAssists: rate("Secondary assists", "even", "secondaryAssists"),
  goalsFor: rate("On the ice for goals for", "even", "goalsFor"),
  goalsAgainst: rate("On the ice for goals against", "even", "goalsAgainst"),
  blocks: rate("Blocked shots", "even", "blocks"),
  takeaways: rate("Takeaways", "even", "takeaways"),
  giveaways: rate("Giveaways", "even", "giveaways"),
  hits: rate("Hits", "even", "hits"),
  hitsTaken: rate("Hits taken", "even", "hitsTaken"),
  faceoffsWon: rate("Faceoffs won", "even", "faceoffsWon"),
  faceoffsLost: rate("Faceoffs lost", "even", "faceoffsLost"),
  ppXg: rate("Own expected goals on the power play", "pp", "xg"),
  ppAssists: rate("Assists on the power play", "pp", "primaryAssists", "secondaryAssists"),
  ppGoalsFor: rate("On the ice for power-play goals", "pp", "goalsFor"),
  pkAttempts: rate("Own shot attempts when short-handed", "pk", "attempts"),
} satisfies Record<string, Feature>;
export type FeatureId = keyof typeof FEATURES;
export type Features = Record<FeatureId, number>;

/**
 * Each player's distance from the average at his position, as a share of the average of all skaters, or of goalies. So
 * a feature means the same when a league starts to count it differently, and is 0 where it is not counted at all.
 */
export function featuresOf(players: readonly BoxedPlayer[]): Map<number, Features> {
  const features = new Map(players.map(({ playerId }) => [playerId, {} as Features]));
  for (const [, kind] of groups(players, ({ role }) => role === "G")) {
    for (const [id, { count, exposure, padding }] of Object.entries(FEATURES)) {
      const scale = ratio(sum(kind, count), sum(kind, exposure));
      for (const [, peers] of groups(kind, ({ role }) => role)) {
        const total = sum(peers, exposure);
        const usual = ratio(sum(peers, count), total);
        const games = sum(peers, ({ box }) => box.overall.games);
        for (const peer of peers) {
          const padded = exposure(peer) + padding * ratio(total, games);
          const own = features.get(peer.playerId) as Features;
          own[id as FeatureId] = ratio(count(peer) - usual * exposure(peer), padded * scale);
        }
      }
    }
  }
  return features;
}
