import { group, sum } from "d3-array";
import { POSITION_GROUPS, type PositionGroup } from "#lib/hockey/game.ts";
import { ratio } from "#lib/stats/ratio.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { addBoxes, type BoxScore, hoursIn, PHASES, type Phase } from "./box-score.ts";
import { goalsPerMinor, goalsPerWin } from "./exchange-rates.ts";
import type { Books, BoxedPlayer, TeamResults } from "./ledger.ts";
import { type Evidence, PHASE_OF_PART } from "./on-ice-priors.ts";
import { ON_ICE_PARTS, type TeamWar, WAR_PARTS, type WarPart } from "./player-war.ts";
import { type Skill, WEIGHTS } from "./prior.ts";
import { replacementPlayers } from "./replacement.ts";
import { careersAfter, estimateSkills, type RapmFits, type Skills } from "./skills.ts";

/** What a season's WAR says about the league. */
export interface WarSummary {
  goalsPerWin: number;
  goalsPerMinor: number;
  /** False when the on-ice parts are the box score's alone. */
  hasShifts: boolean;
  /** A replacement player's goals above average, per 60 of each part's ice time. */
  replacement: Record<PositionGroup, Record<WarPart, number>>;
  teams: TeamResults[];
}

const byPart = <T>(value: (part: WarPart) => T) => recordFrom(WAR_PARTS, value);

/** Goals above an average player of the position, with their variance and the hours that they took. */
function aboveAverage(
  box: BoxScore,
  hours: Record<Phase | "all", number>,
  skills: ReturnType<Skills["get"]> = {},
  minor: number,
) {
  const earned = (time: number, ...terms: [Skill, exposure: number][]) => {
    const scaled = (field: "estimate" | "standardError") =>
      terms.map(
        ([skill, exposure]) => exposure * (skills[skill]?.usual ?? 0) * (skills[skill]?.[field] ?? 0),
      );
    return { hours: time, goals: sum(scaled("estimate")), error: Math.hypot(...scaled("standardError")) };
  };
  const onIce = ON_ICE_PARTS.map((part) => {
    const time = hours[PHASE_OF_PART[part]];
    return [part, earned(time, [part, time])];
  });
  return {
    ...Object.fromEntries(onIce),
    finishing: earned(hours.all, ["finishing", box.overall.xg]),
    penalties: earned(hours.all, ["drawing", minor * hours.all], ["taking", -minor * hours.all]),
    goaltending: earned(hours.all, ["saving", -box.overall.xg]),
  } as Record<WarPart, ReturnType<typeof earned>>;
}

/** A player's hours in some of his games: those without shifts count at his share of the time over the whole season. */
function hoursOf(box: BoxScore, { box: season, role }: BoxedPlayer) {
  const [even, pp, pk] = PHASES.map((phase) => {
    const estimated = hoursIn(season, phase, role) - season[phase].seconds / 3600;
    return (
      box[phase].seconds / 3600 + estimated * ratio(box[phase].untimedSeconds, season[phase].untimedSeconds)
    );
  });
  return { even, pp, pk, all: even + pp + pk };
}

/** Without shifts, how often a skater shows in the play-by-play stands in for ice time. */
function playsIn(box: BoxScore): number {
  return sum(PHASES, (phase) => {
    const { attempts, blocks, goalsFor, goalsAgainst } = box[phase];
    return attempts + blocks + goalsFor + goalsAgainst;
  });
}

/** A season's wins above replacement, for each player and team, and the careers that the next season starts from. */
export function seasonWar(
  { lines, teams }: Books,
  { evidence, fits }: { evidence: Evidence; fits: RapmFits },
  weights = WEIGHTS,
) {
  const { season, players } = evidence;
  const skills = estimateSkills(evidence, fits, weights);
  const [win, minor] = [goalsPerWin(teams), goalsPerMinor(teams, players)];
  const hasShifts = players.some(({ role, box }) => role !== "G" && box.even.teamSeconds > 0);
  const playerOf = new Map(players.map((player) => [player.playerId, player]));
  const spells = lines.flatMap(({ playerId, teamId, position, folds }) => {
    const [box, player] = [addBoxes(folds), playerOf.get(playerId) as BoxedPlayer];
    if (box.overall.games === 0) return [];
    const time = hoursOf(box, player);
    const parts = aboveAverage(box, time, skills.get(playerId), minor);
    const { games } = box.overall;
    const usage = hasShifts || player.role === "G" ? time.all : playsIn(box);
    return { playerId, teamId, position, role: player.role, games, time, usage, parts };
  });

  const replacements = replacementPlayers(spells);
  const pools = group(
    spells.filter(({ playerId }) => replacements.has(playerId)),
    ({ role }) => role,
  );
  const [F, D, G] = POSITION_GROUPS.map((role) =>
    byPart((part) => {
      const earned = (pools.get(role) ?? []).map(({ parts }) => parts[part]);
      const level = ratio(
        sum(earned, ({ goals }) => goals),
        sum(earned, ({ hours }) => hours),
      );
      // Call-ups seldom play on special teams, so one injured regular's minutes can make up most of the pool's.
      return part === "powerPlay" || part === "penaltyKill" ? Math.min(0, level) : level;
    }),
  );
  const replacement = { F, D, G };

  const rows = spells.map(({ playerId, teamId, position, role, games, time, parts }): TeamWar => {
    const wins = byPart((part) => (parts[part].goals - replacement[role][part] * parts[part].hours) / win);
    const errorOf = (some: readonly WarPart[]) => Math.hypot(...some.map((part) => parts[part].error)) / win;
    const [seconds, evenSeconds, powerPlaySeconds, penaltyKillSeconds] = (["all", ...PHASES] as const).map(
      (phase) => Math.round(3600 * time[phase]),
    );
    return {
      ...{ playerId, season, teamId, position, games },
      ...{ seconds, evenSeconds, powerPlaySeconds, penaltyKillSeconds },
      ...wins,
      war: sum(Object.values(wins)),
      error: errorOf(WAR_PARTS),
      defendingError: errorOf(["defence", "penaltyKill"]),
    };
  });
  const summary: WarSummary = { goalsPerWin: win, goalsPerMinor: minor, hasShifts, replacement, teams };
  return { rows, summary, careers: careersAfter(evidence, skills) };
}
