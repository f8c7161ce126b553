import {
  clampChroma,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  formatHex,
  oklch,
  rgb,
} from "culori";
import { cross, least } from "d3-array";
import type { CSSProperties } from "react";
import type { Side } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { TEAM_COLORS } from "#lib/hockey/team-colors.ts";
import { clamp } from "#lib/stats/clamp.ts";

/** The OKLCH lightness at which any hue can be read as text on each theme's paper. */
const LIGHTNESS = { light: [0.42, 0.52], dark: [0.7, 0.8] } as const;

/** In CIEDE2000, under every kind of sight. */
const LEAST_DIFFERENCE = 20;
const SIGHTS = [
  filterDeficiencyProt(0),
  filterDeficiencyProt(1),
  filterDeficiencyDeuter(1),
  filterDeficiencyTrit(1),
];
const difference = differenceCiede2000();

export type ThemedColor = Record<keyof typeof LIGHTNESS, string>;

function themed(hex: string): ThemedColor {
  const color = oklch(hex) ?? { mode: "oklch", l: 0, c: 0 };
  const within = ([darkest, lightest]: readonly number[]) =>
    formatHex(clampChroma({ ...color, l: clamp(color.l, darkest, lightest) }, "oklch"));
  return { light: within(LIGHTNESS.light), dark: within(LIGHTNESS.dark) };
}

function canBeToldApart(one: ThemedColor, other: ThemedColor): boolean {
  return cross(["light", "dark"] as const, SIGHTS).every(([theme, seen]) => {
    const [a, b] = [rgb(one[theme]), rgb(other[theme])];
    return a && b && difference(seen(a), seen(b)) >= LEAST_DIFFERENCE;
  });
}

/** The foremost colours of two teams that every reader can tell apart. Undefined if they have none. */
export function teamColors(league: LeagueId, abbrevs: Record<Side, string>) {
  const choices = (side: Side) =>
    (TEAM_COLORS[league]?.[abbrevs[side]] ?? []).map((hex, rank) => ({ rank, ...themed(hex) }));
  const pairs = cross(choices("home"), choices("away"), (home, away) => ({ home, away }));
  return least(
    pairs.filter(({ home, away }) => canBeToldApart(home, away)),
    ({ home, away }) => home.rank + away.rank,
  );
}

/** Gives `SIDE_COLORS` the teams' own colours inside the element that has this style. */
export function sideColorStyle(league: LeagueId, abbrevs: Record<Side, string>): CSSProperties {
  return Object.fromEntries(
    Object.entries(teamColors(league, abbrevs) ?? {}).map(([side, { light, dark }]) => [
      `--color-${side}`,
      `light-dark(${light}, ${dark})`,
    ]),
  );
}
