// What a game's page reports beyond its shots: each part of the game, lines, players' values and the stakes.
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { addDays } from "#lib/hockey/days.ts";
import { REGULATION_SECONDS, type Side } from "#lib/hockey/game.ts";
import { PERIODS, type Period } from "#lib/hockey/game-state.ts";
import { oppositeStrength, type Strength } from "#lib/hockey/strength.ts";
import { gameValues } from "#lib/ratings/game-value.ts";
import { matchUpsOf } from "#lib/ratings/match-ups.ts";
import { substintsOf } from "#lib/ratings/substints.ts";
import { UnitTally } from "#lib/ratings/units.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { queryOdds } from "../odds/queries.ts";
import type { LeagueView } from "../published.ts";
import { queryRatedSeasons } from "../ratings/queries.ts";
import { queryLeagueRates } from "../shots/league-rates.ts";
import { resolveScope } from "../totals/scope.ts";
import { hasSheets } from "../totals/sheets.ts";
import { querySums } from "../totals/sums.ts";
import type { GameDetail } from "./game-detail.ts";

const PART_SUMS = ["seconds", "gf", "sf", "cf", "hdf", "xgf"] as const;
const PART_STRENGTHS: readonly Strength[] = ["5v5", "ev", "pp", "pk", "en"];

/** Each side's figures in a period, or at a strength as the home side saw it. */
export interface GamePart extends Record<Side, Record<(typeof PART_SUMS)[number], number>> {
  period?: Period;
  strength: Strength;
}

/** The whole game, each period and each strength that was played. */
export async function queryGameParts(view: LeagueView, { game }: GameDetail, variant?: Variant) {
  const thatDay = {
    ...DEFAULT_FILTERS,
    season: game.season,
    type: game.type,
    from: game.date,
    to: game.date,
  };
  const scope = { ...(await resolveScope(view, thatDay)), gameId: game.gameId };
  const sumsOf = (period: Period | undefined, strength: Strength) =>
    querySums(view, {
      subject: "teams",
      scope: { ...scope, period },
      grain: "game",
      sums: PART_SUMS,
      options: { ...DEFAULT_FILTERS, variant, strength },
    });
  const periods = (await hasSheets(view)) ? PERIODS.slice(0, game.seconds > REGULATION_SECONDS ? 4 : 3) : [];
  const asked: Omit<GamePart, Side>[] = [
    ...[undefined, ...periods].map((period) => ({ period, strength: "all" as const })),
    ...PART_STRENGTHS.map((strength) => ({ strength })),
  ];
  const found = await Promise.all(asked.map(({ period, strength }) => sumsOf(period, strength)));
  return asked.flatMap((part, index): GamePart[] => {
    const opposite = asked.findIndex(
      ({ period, strength }) => period === part.period && strength === oppositeStrength(part.strength),
    );
    const home = found[index].find(({ isHome }) => isHome);
    const away = found[opposite].find(({ isHome }) => !isHome);
    return home && away && (home.seconds > 0 || home.cf + away.cf > 0) ? [{ ...part, home, away }] : [];
  });
}

/** Lines, match-ups and each player's value. The values wait for the season's ratings, which price a penalty. */
export async function queryGamePlay(view: LeagueView, { played, shots }: GameDetail) {
  if (!played) return { units: [], matchUps: [], values: [] };
  const { season, events } = played;
  const shotOf = new Map(shots.map((shot) => [shot.id, shot]));
  const valuesOf = (field: "xg" | "unadjustedXg") =>
    Float64Array.from(events, ({ id }) => shotOf.get(id)?.[field] ?? 0);
  const valued = { game: played, xg: valuesOf("xg"), unadjustedXg: valuesOf("unadjustedXg") };
  const { substints } = substintsOf(valued);
  const units = new UnitTally();
  units.add(played, substints);
  const rateAt = async (strength: Strength) =>
    (await queryLeagueRates(view, { season, type: "regular", strength })).per60;
  const war = (await queryRatedSeasons(view)).find((head) => head.season === season)?.summary.war;
  const averages = war && {
    even: await rateAt("ev"),
    powerPlay: await rateAt("pp"),
    goalsPerMinor: war.goalsPerMinor,
  };
  return {
    units: units.finish(),
    matchUps: matchUpsOf(played, substints),
    values: averages ? gameValues(valued, substints, averages) : [],
  };
}

/** Each side's odds before the day's games and after them. */
export async function queryOddsAround(view: LeagueView, { game }: GameDetail) {
  const [before, after] = await Promise.all(
    [addDays(game.date, -1), game.date].map((day) => queryOdds(view, game.season, day)),
  );
  return before && after?.date === game.date ? { before, after } : undefined;
}
