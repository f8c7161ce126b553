import { querySchedule } from "#lib/db/fixtures/queries.ts";
import { queryForecasts, queryStrengths } from "#lib/db/forecasts/queries.ts";
import { readStoredDays } from "#lib/db/odds/queries.ts";
import { oddsDays } from "#lib/db/odds/schema.ts";
import { daysToSimulate, ODDS_VERSION } from "#lib/forecasts/season/days.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { defineDataset } from "./dataset.ts";

/** Projected points and playoff chances, day by day. */
export const odds = defineDataset({
  id: "odds",
  label: "Simulating the seasons",
  version: ODDS_VERSION,
  reads: ["forecasts", "fixtures"],
  per: "season",
  tables: { oddsDays },
  async *compute({ view, due }) {
    for (const season of due) {
      // What this dataset reads changes every night, so `canResumeAt` never holds: each day has its own hash instead.
      const stored = new Map((await readStoredDays(view, season)).map((day) => [day.inputs, day]));
      const days = daysToSimulate(await querySchedule(view, season), view.league, {
        strengths: await queryStrengths(view, season),
        games: await queryForecasts(view, { season }),
        settings: forecastSettingsOf(view.snapshot.release),
      });
      yield {
        oddsDays: Array.from(days, ({ date, inputs, simulate }) => ({
          ...(stored.get(inputs) ?? simulate()),
          date,
          inputs,
        })),
      };
    }
  },
});
