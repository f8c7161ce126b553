import { groups, max, range, sum } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import type { GameSums, StudyInputs } from "../inputs.ts";
import { byVariant } from "../scored-shots.ts";
import { VARIANT_NAMES } from "../words.ts";

export const PREDICTOR_NAMES = {
  ...VARIANT_NAMES,
  corsi: "Corsi",
  goals: "Past goals",
  shooting: "Shooting percentage",
};
export type Predictor = keyof typeof PREDICTOR_NAMES;

export const SIDES_OF_PLAY = ["offence", "defence", "share"] as const;
export type SideOfPlay = (typeof SIDES_OF_PLAY)[number];

/** A statistic over some games is the sum of `top` over the sum of `bottom`. */
export interface Ratio {
  top: Float64Array;
  bottom: Float64Array;
}

/** One season's teams or players, game by game. What is to be foretold is always `goals`. */
export interface Panel {
  /** Each one's rows, in order of play. */
  units: { id: number; rows: number[] }[];
  measures: Partial<Record<Predictor, Ratio>> & { goals: Ratio };
}

/** A skater counts who played this share of the schedule. */
export const REGULAR_SHARE = 0.9;
const HOUR = 3600;

const CHANCES = [
  ...(["seconds", "gf", "ga", "cf_score", "ca_score"] as const),
  ...VARIANTS.flatMap((variant) => [`xgf_${variant}`, `xga_${variant}`] as const),
];
const OWN = [
  ...(["goals", "shots", "icf"] as const),
  ...VARIANTS.map((variant) => `ixg_${variant}` as const),
];

function unitsOf(gameSums: GameSums<never>, keep: (row: number) => boolean = () => true): Panel["units"] {
  return groups(range(gameSums.length).filter(keep), (row) => gameSums.id[row]).map(([id, rows]) => ({
    id,
    rows,
  }));
}

function chanceMeasures(gameSums: GameSums<(typeof CHANCES)[number]>, side: SideOfPlay): Panel["measures"] {
  const hours = gameSums.seconds.map((seconds) => seconds / HOUR);
  const ratio = (own: Float64Array, opposing: Float64Array): Ratio =>
    side === "share"
      ? { top: own, bottom: own.map((value, row) => value + opposing[row]) }
      : { top: side === "offence" ? own : opposing, bottom: hours };
  return {
    ...byVariant((variant) => ratio(gameSums[`xgf_${variant}`], gameSums[`xga_${variant}`])),
    corsi: ratio(gameSums.cf_score, gameSums.ca_score),
    goals: ratio(gameSums.gf, gameSums.ga),
  };
}

/** A season at 5v5: teams from each side of play, regular skaters on the ice, and their own shooting. */
export async function panelsOf(inputs: StudyInputs, season: Season) {
  const teams = await inputs.gameSums("teams", season, "5v5", CHANCES);
  const skaters = await inputs.gameSums("skaters", season, "5v5", [...CHANCES, ...OWN]);
  const hasShifts = (game: number) => inputs.games[game].shiftSource !== "none";
  // Without ice time for most games, a skater's rate is per game.
  const timed = 2 * sum(teams.game, (game) => Number(hasShifts(game))) > teams.length;
  const counts = (game: number) => !timed || hasShifts(game);

  const schedules = new Map(
    unitsOf(teams, (row) => counts(teams.game[row])).map(({ id, rows }) => [id, rows.length]),
  );
  const regulars = unitsOf(skaters, (row) => counts(skaters.game[row])).filter(
    ({ rows }) => rows.length >= REGULAR_SHARE * (schedules.get(skaters.teamId[rows[0]]) ?? 0),
  );
  const exposure = skaters.seconds.map((seconds) => (timed ? seconds / HOUR : 1));
  const rate = (top: Float64Array): Ratio => ({ top, bottom: exposure });
  const shooters: Panel = {
    units: regulars,
    measures: {
      ...byVariant((variant) => rate(skaters[`ixg_${variant}`])),
      corsi: rate(skaters.icf),
      goals: rate(skaters.goals),
      shooting: { top: skaters.goals, bottom: skaters.shots },
    },
  };
  const units = unitsOf(teams);
  const teamPanel = (side: SideOfPlay): Panel => ({ units, measures: chanceMeasures(teams, side) });
  return {
    schedule: max(units, ({ rows }) => rows.length) ?? 0,
    timed,
    teams: { offence: teamPanel("offence"), defence: teamPanel("defence"), share: teamPanel("share") },
    onIce: { units: timed ? regulars : [], measures: chanceMeasures(skaters, "share") },
    shooters,
  };
}

/** A measure over some rows. With nothing to divide by, it is the league's. */
export function measureOver(ratio: Ratio, rows: readonly number[]): number {
  let [top, bottom] = [0, 0];
  for (const row of rows) {
    top += ratio.top[row];
    bottom += ratio.bottom[row];
  }
  return bottom > 0 ? top / bottom : leagueValue(ratio);
}

export function leagueValue({ top, bottom }: Ratio): number {
  return sum(top) / sum(bottom) || 0;
}

export function measuresOf({ measures }: Panel): [Predictor, Ratio][] {
  return Object.entries(measures) as [Predictor, Ratio][];
}
