import { bisectRight, greatest, groups, rollup } from "d3-array";
import { formatDate } from "#lib/format/format.ts";
import { SHOT_TYPES, type ShotType } from "#lib/hockey/game.ts";
import { inBubble } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { skaterPair } from "#lib/hockey/strength.ts";
import type { ScoredShots, StudyGame, StudyInputs } from "../inputs.ts";

/** The ways of cutting up the shots. */
export const DIMENSIONS = {
  distance: { label: "Distance", noun: "distance band" },
  type: { label: "Shot type", noun: "shot type" },
  position: { label: "Position", noun: "position" },
  skaters: { label: "Skaters on ice", noun: "skater count" },
  arena: { label: "Arena", noun: "arena" },
  month: { label: "Month", noun: "month" },
  stage: { label: "Stage", noun: "stage" },
  season: { label: "Season", noun: "season" },
  refit: { label: "Refit", noun: "refit" },
} as const;
export type Dimension = keyof typeof DIMENSIONS;

export interface SliceName {
  /** Slices of different seasons that share a key are added together. */
  key: string;
  label: string;
  order: number;
}

const DISTANCE_STARTS = [0, 5, 10, 15, 20, 25, 30, 35, 40, 50, 60];
export const TYPE_LABELS: Record<ShotType, string> = {
  wrist: "Wrist shots",
  snap: "Snap shots",
  slap: "Slap shots",
  backhand: "Backhands",
  tip: "Tips",
  deflection: "Deflections",
  wraparound: "Wraparounds",
  poke: "Pokes",
  bat: "Batted pucks",
  other: "Other shot types",
};
const MONTH = new Intl.DateTimeFormat("en-US", { month: "long", timeZone: "UTC" });

function named(key: string | number, label: string, order = 0): SliceName {
  return { key: String(key), label, order };
}

/** Gives every code of one slice the same object. */
function byCode(codeOf: (row: number) => number, name: (code: number) => SliceName) {
  const names: SliceName[] = [];
  const byKey = new Map<string, SliceName>();
  return (row: number) => {
    const code = codeOf(row);
    if (!names[code]) {
      const made = name(code);
      names[code] = byKey.get(made.key) ?? made;
      byKey.set(made.key, names[code]);
    }
    return names[code];
  };
}

/** For each dimension, the slice that a shot falls in. */
export function slicers(
  { games, league }: Pick<StudyInputs, "games" | "league">,
  season: Season,
  shots: ScoredShots,
): { dimension: Dimension; sliceOf: (row: number) => SliceName }[] {
  const played = games.filter((game) => game.season === season);
  const usualVenue = rollup(
    played,
    (own) =>
      greatest(
        groups(own, ({ venue }) => venue),
        ([, there]) => there.length,
      )?.[0],
    (game) => game.homeTeamId,
  );
  const byGame = (name: (game: StudyGame) => SliceName) =>
    byCode(
      (row) => shots.game[row],
      (place) => name(games[place]),
    );

  const sliceOf: Record<Dimension, (row: number) => SliceName> = {
    distance: byCode(
      (row) => bisectRight(DISTANCE_STARTS, shots.distance[row]) - 1,
      (band) => {
        const [from, to] = DISTANCE_STARTS.slice(band);
        return named(from, to ? `${from} to ${to} ft` : `${from} ft or more`, from);
      },
    ),
    type: byCode(
      (row) => shots.shotType[row],
      (type) => named(SHOT_TYPES[type], TYPE_LABELS[SHOT_TYPES[type]], type),
    ),
    position: byCode(
      (row) => shots.shooterIsDefence[row],
      (defence) => (defence ? named("D", "Defence", 1) : named("F", "Forwards")),
    ),
    skaters: byCode(
      (row) => 10 * shots.ownSkaters[row] + shots.opposingSkaters[row],
      (code) => {
        const [own, opposing] = [Math.floor(code / 10), code % 10];
        return named(skaterPair(own, opposing), `${own} on ${opposing}`, -code);
      },
    ),
    arena: byGame(({ venue, date, homeTeamId, homeAbbrev }) => {
      const atHome = !inBubble(league, date) && venue === usualVenue.get(homeTeamId);
      return atHome ? named(homeAbbrev, `At ${homeAbbrev}`) : named("other", "Other sites", 1);
    }),
    month: byGame(({ date }) => {
      const month = Number(date.slice(5, 7));
      const sinceSeasonBegan = 12 * (Number(date.slice(0, 4)) - season) + month;
      return named(month, MONTH.format(new Date(date)), sinceSeasonBegan);
    }),
    stage: byGame(({ type }) =>
      type === "regular" ? named(type, "Regular season") : named(type, "Playoffs", 1),
    ),
    season: byGame(() => named(seasonLabel(season), seasonLabel(season), season)),
    refit: byGame(({ segment, date }) => named(segment, `From ${formatDate(date)}`, segment)),
  };
  return (Object.keys(DIMENSIONS) as Dimension[]).map((dimension) => ({
    dimension,
    sliceOf: sliceOf[dimension],
  }));
}
