// What a day's simulation says, and how its chances are worded.

import { greatest } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";

export interface TeamOdds {
  teamId: number;
  abbrev: string;
  /** In the regular season. */
  gp: number;
  gamesLeft: number;
  pointsNow: number;
  /** The mean final total, and its 80% range. */
  points: number;
  pointsLow: number;
  pointsHigh: number;
  /** The chance of each stage: reaching each playoff round in turn, then the title. Empty with no playoff format. */
  stages: number[];
  /** How many stages arithmetic has made certain: 1 once a playoff place is clinched. */
  assured: number;
  /** Arithmetic has ruled out every other stage. */
  out: boolean;
}

/** A series of the bracket. `high` has home ice. */
export interface SeriesOdds {
  /** From 0. */
  round: number;
  highId: number;
  lowId: number;
  highWins: number;
  lowWins: number;
  /** That `high` wins it. */
  chance: number;
  /** If not, it is projected: seeded by projected points, with the favourite winning each earlier series. */
  isSet: boolean;
}

/** Each side's chance of the playoffs after a win and after a loss; in a playoff game, its chance of the series. */
export interface Stakes {
  gameId: number;
  home: { ifWin: number; ifLoss: number };
  away: { ifWin: number; ifLoss: number };
}

export interface SeasonOdds {
  /** Most projected points first. */
  teams: TeamOdds[];
  /** Round by round, in the bracket's order. */
  series: SeriesOdds[];
  /** For each team's next game. */
  stakes: Stakes[];
  /** Places in a team's season that no schedule fills, which are played against an average team. Over all teams. */
  unscheduled: number;
}

/** As things stood after a day's games. */
export interface DayOdds extends SeasonOdds {
  date: string;
}

/** A simulation never makes anything certain, so this never rounds to 0% or 100%. */
export function formatSimulated(chance: number): string {
  return chance > 0.99 ? ">99%" : chance < 0.01 ? "<1%" : formatNumber(chance, "percent0");
}

/** Whether arithmetic has settled a stage, and which way. Stage 0 is the playoffs. */
export function settled({ assured, out }: TeamOdds, stage = 0): boolean | null {
  return stage < assured ? true : out ? false : null;
}

/** A team's chance of reaching a stage or, once that is settled, a word for it. */
export function formatStageChance(team: TeamOdds, stage = 0): string {
  const reached = settled(team, stage);
  if (reached === null) return formatSimulated(team.stages[stage]);
  return !reached ? "Out" : stage === team.stages.length - 1 ? "Won" : "Clinched";
}

export const titleChance = ({ stages }: TeamOdds) => stages.at(-1) ?? 0;

export const hasWonTitle = (team: TeamOdds) => team.assured > 0 && team.assured === team.stages.length;

/** The champion, or the team likeliest to be. None in a season with no playoff odds. */
export function favouriteOf(teams: readonly TeamOdds[]): TeamOdds | undefined {
  return teams[0]?.stages.length ? greatest(teams, titleChance) : undefined;
}

/** The headline for `favouriteOf`. */
export function favouriteWords(name: string, favourite: TeamOdds): string {
  return hasWonTitle(favourite)
    ? `${name} won the title`
    : `${name} are the title favourites, at ${formatSimulated(titleChance(favourite))}`;
}
