import { max, sum } from "d3-array";
import { type Position, positionGroup } from "#lib/hockey/game.ts";
import type { Projection } from "#lib/ratings/projections/projector.ts";
import { type PlayerWar, WAR_PARTS, type WarPart } from "#lib/ratings/war/player-war.ts";
import { QUALIFYING_SHARE } from "./board.ts";
import { percentileAmong } from "./percentile.ts";

/** What a player was worth in one regular season, and where that ranks. */
export interface ValueCard {
  war: PlayerWar;
  /** Oldest first, to the card's season. */
  seasons: PlayerWar[];
  /** Null with too little ice time to rank. */
  rank: number | null;
  percentile: number | null;
  parts: { part: WarPart; wins: number; percentile: number | null }[];
  /** `forwards`, and how many of them played regularly. */
  peers: string;
  count: number;
  role: string | null;
  age: number | null;
  hasShifts: boolean;
  /** The day that it stands at, if its season has later games. */
  standsAt: string | null;
  next?: Projection;
  rest?: Projection;
}

const GROUPS = {
  F: { peers: "forwards", tiers: ["First line", "Second line", "Third line", "Fourth line"] },
  D: { peers: "defenders", tiers: ["Top pair", "Second pair", "Third pair"] },
  G: { peers: "goalies", tiers: ["Starter", "Starter", "Backup"] },
};

const groupOf = (position: Position) => GROUPS[positionGroup(position)];

/** Seconds a game that make a skater part of a special team. */
const SPECIAL_TEAMS_SECONDS = 60;

const SPECIAL_TIME: Partial<Record<WarPart, "powerPlaySeconds" | "penaltyKillSeconds">> = {
  powerPlay: "powerPlaySeconds",
  penaltyKill: "penaltyKillSeconds",
};

/** Whether a player has a real share in a part: everyone does, but in special teams. */
function takesPart(player: PlayerWar, part: WarPart): boolean {
  const time = SPECIAL_TIME[part];
  return !time || player[time] >= SPECIAL_TEAMS_SECONDS * player.games;
}

/** A skater's tier by even-strength time a game, and a goalie's by games: the league's games are dealt out from the top. */
function describeUsage(player: PlayerWar, peers: readonly PlayerWar[]): string {
  const { tiers } = groupOf(player.position);
  const usage = (each: PlayerWar) => (each.position === "G" ? each.seconds : each.evenSeconds / each.games);
  const ahead = sum(peers, (each) => (usage(each) > usage(player) ? each.games : 0));
  const tier = tiers[Math.floor((tiers.length * ahead) / sum(peers, ({ games }) => games))];
  if (player.position === "G") return tier;
  const teams = [
    takesPart(player, "powerPlay") && "power play",
    takesPart(player, "penaltyKill") && "penalty kill",
  ];
  return [tier, ...teams].filter(Boolean).join(", ");
}

/** Places `player` among `league`, which has a row for each player of the season. */
export function standingOf(player: PlayerWar, league: readonly PlayerWar[], hasShifts: boolean) {
  const inNet = player.position === "G";
  const peers = league.filter(({ position }) => groupOf(position) === groupOf(player.position));
  const least = QUALIFYING_SHARE * (max(peers, ({ seconds }) => seconds) ?? 0);
  const regulars = peers.filter(({ seconds }) => seconds >= least);
  const isRegular = player.seconds >= least;
  const percentile = (field: WarPart | "war", among: readonly PlayerWar[]) =>
    isRegular
      ? percentileAmong(
          among.map((each) => each[field]),
          "high",
        )(player[field])
      : null;
  return {
    rank: isRegular ? 1 + regulars.filter(({ war }) => war > player.war).length : null,
    percentile: percentile("war", regulars),
    parts: WAR_PARTS.filter((part) => (part === "goaltending") === inNet).map((part) => ({
      part,
      wins: player[part],
      percentile: takesPart(player, part)
        ? percentile(
            part,
            regulars.filter((each) => takesPart(each, part)),
          )
        : null,
    })),
    peers: groupOf(player.position).peers,
    count: regulars.length,
    role: hasShifts || inNet ? describeUsage(player, peers) : null,
  };
}
