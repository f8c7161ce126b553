// What the forecaster reads.

import { group, index } from "d3-array";
import { and, desc, eq, lt } from "drizzle-orm";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import type { SeasonToForecast } from "#lib/forecasts/forecaster.ts";
import { MEASURES, type SidePlay } from "#lib/forecasts/games.ts";
import type { SkaterProjection } from "#lib/forecasts/lineups.ts";
import type { ForecastState } from "#lib/forecasts/state.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { Projector } from "#lib/ratings/projections/projector.ts";
import { querySchedule } from "../fixtures/queries.ts";
import { unpackJson } from "../packed-json.ts";
import { readLeagueSeason } from "../projections/league-seasons.ts";
import type { LeagueView } from "../published.ts";
import type { ScoredGameRow } from "../snapshots/play-order.ts";
import { resolveScope } from "../totals/scope.ts";
import { queryStoredSums, querySums } from "../totals/sums.ts";
import { forecastStates } from "./schema.ts";

/** Older ones hardly bear on ice time. */
const SEASONS_PROJECTED_FROM = 2;

const MADE = {
  xg: "xgf_unadjusted_flurry_score",
  withShooters: "xgf_shooter_adj_flurry_score",
  attempts: "cf_score",
  goals: "gf",
};

/** Makes the function that gives one side's play in any of a season's games. */
async function readPlay(view: LeagueView, season: Season) {
  const scope = await resolveScope(view, { ...DEFAULT_FILTERS, season, type: "all" });
  const keyOf = ({ gameId, teamId }: { gameId: number; teamId: number }) => `${gameId} ${teamId}`;
  async function madeAt(strength: Strength) {
    const request = { subject: "teams", scope, grain: "game", strength, columns: MADE } as const;
    const rows = index(await queryStoredSums(view, request), keyOf);
    return (key: string) => {
      const { xg = 0, withShooters = 0, attempts = 0, goals = 0 } = rows.get(key) ?? {};
      return { xg, shooters: withShooters - xg, attempts, goals };
    };
  }
  const [even, powerPlay, shortHanded] = [await madeAt("ev"), await madeAt("pp"), await madeAt("pk")];
  const outings = await querySums(view, {
    subject: "goalies",
    scope,
    grain: "game",
    sums: ["starts", "xga", "ga"],
    options: { strength: "all", variant: "shooter_adj", flurry: false, scoreVenue: false },
  });
  const goalies = group(
    outings.toSorted((a, b) => a.id - b.id),
    keyOf,
  );
  const dressed = await querySums(view, {
    subject: "skaters",
    scope,
    grain: "game",
    sums: ["seconds", "shots"],
    options: { strength: "all", flurry: false, scoreVenue: false },
  });
  const skaters = group(
    dressed.toSorted((a, b) => a.id - b.id),
    keyOf,
  );

  return (gameId: number, teamId: number, score: number): SidePlay => {
    const key = keyOf({ gameId, teamId });
    const [special, more] = [powerPlay(key), shortHanded(key)];
    for (const measure of MEASURES) special[measure] += more[measure];
    return {
      score,
      made: { even: even(key), special },
      goalies: (goalies.get(key) ?? []).map(({ id, starts, xga, ga }) => ({
        playerId: id,
        started: starts > 0,
        xga,
        ga,
      })),
      skaters: (skaters.get(key) ?? []).map(({ id, shiftSource, seconds, shots }) => ({
        playerId: id,
        minutes: shiftSource === "none" ? null : seconds / 60,
        shots,
      })),
    };
  };
}

/** Made afresh and without WAR, since the stored projections wait for the ratings and a night's forecasts must not. */
async function readProjections(view: LeagueView, target: Season): Promise<SkaterProjection[]> {
  const projector = new Projector();
  const earlier = view.snapshot.seasons.filter(({ season }) => season < target);
  for (const { season } of earlier.slice(-SEASONS_PROJECTED_FROM))
    projector.add(await readLeagueSeason(view, season));
  return projector
    .ratesIn(target)
    .filter(({ form }) => form.group !== "G")
    .map(({ form, rates }) => ({
      playerId: form.record.latest.playerId,
      minutes: rates.seconds && rates.seconds / 60,
      scoring: form.scoring,
    }));
}

/** A season's games, played or not. `scored` are the snapshot's. */
export async function readSeasonToForecast(
  view: LeagueView,
  scored: readonly ScoredGameRow[],
  season: Season,
): Promise<SeasonToForecast> {
  const schedule = await querySchedule(view, season);
  const playOf = await readPlay(view, season);
  const bootstrap = new Set(scored.filter((game) => game.bootstrap).map(({ gameId }) => gameId));
  const games = schedule.games.map(({ id, type, date, home, away, status, result }) => ({
    ...{ id, type, date, home, away },
    postponed: status === "postponed",
    play: result && {
      ending: result.ending,
      bootstrap: bootstrap.has(id),
      home: playOf(id, home.id, result.homeScore),
      away: playOf(id, away.id, result.awayScore),
    },
  }));
  return { season, games, projections: await readProjections(view, season) };
}

/** At the end of the last season forecast before `season`. */
export async function readStateBefore(
  { db, snapshot }: LeagueView,
  season: Season,
): Promise<ForecastState | undefined> {
  const [row] = await db
    .select()
    .from(forecastStates)
    .where(and(eq(forecastStates.snapshotId, snapshot.id), lt(forecastStates.season, season)))
    .orderBy(desc(forecastStates.season))
    .limit(1);
  return row && unpackJson(row.packed);
}
