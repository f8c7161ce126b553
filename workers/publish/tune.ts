import { setImmediate } from "node:timers/promises";
import { readSeasonToForecast } from "#lib/db/forecasts/inputs.ts";
import { readPublished } from "#lib/db/published.ts";
import { readShotDays } from "#lib/db/scoring/shot-days.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { type FittedForecasts, fitForecasts } from "#lib/forecasts/fit.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { Release } from "#lib/walk/release.ts";
import { planTuning, TUNING_SEASONS, type Tuned, tuneRelease } from "#lib/walk/tune.ts";
import type { JobContext } from "../context.ts";

type TunedLeague = Tuned & { forecasts: FittedForecasts | null };

/**
 * Searches for better settings on the published seasons before `before`, by default the latest, which is thus
 * left for reporting. Changes nothing. Null when there are too few such games.
 */
export async function tuneLeague(
  context: JobContext,
  league: League,
  release: Release,
  before?: Season,
): Promise<TunedLeague | null> {
  const read = await readPublished(context.db, league, async (view) => {
    const seasons = view.snapshot.seasons.map(({ season }) => season);
    const cutOff = before ?? Math.max(...seasons);
    const earlier = seasons.filter((season) => season < cutOff).slice(-TUNING_SEASONS);
    const games = await listScoredGames(view.db, view.snapshot.id);
    const toForecast = [];
    for (const season of earlier) toForecast.push(await readSeasonToForecast(view, games, season));
    return { shots: { before: cutOff, days: await readShotDays(view, earlier) }, toForecast };
  });
  if (!read) return null;
  const { shots, toForecast } = read;

  const progress = context.progress(`Tuning the ${league.name} model`, planTuning(shots).steps, league.id);
  try {
    const tuned = await tuneRelease({
      league,
      release,
      ...shots,
      async onProgress() {
        progress.advance();
        // A trial never waits for I/O, and progress reports and signals need a turn.
        await setImmediate();
      },
    });
    if (!tuned) return null;
    const forecasts = fitForecasts(league, forecastSettingsOf(release), toForecast);
    return {
      ...tuned,
      forecasts,
      release: { ...tuned.release, forecast: forecasts?.settings ?? release.forecast },
    };
  } finally {
    progress.finish();
  }
}

export function describeTuning({
  seasons,
  shots,
  startingLoss,
  tunedLoss,
  trials,
  forecasts,
}: TunedLeague): string {
  const lines = trials.map(
    ({ knob, direction, gain, standardError, kept }) =>
      `  ${knob} ${direction > 0 ? "raised" : "lowered"}: saved ${gain.toFixed(6)} ± ${standardError.toFixed(6)}${kept ? ", kept" : ""}`,
  );
  return [
    `Tuned on ${formatNumber(shots)} shots of ${seasons.map(seasonLabel).join(", ")}.`,
    ...lines,
    `Log loss ${startingLoss.toFixed(6)} before, ${tunedLoss.toFixed(6)} after.`,
    ...(forecasts
      ? [
          `Game odds fitted on ${formatNumber(forecasts.games)} games: log loss ${forecasts.startingLoss.toFixed(4)} before, ${forecasts.fittedLoss.toFixed(4)} after.`,
        ]
      : []),
  ].join("\n");
}
