import { queryFormat } from "#lib/db/fixtures/queries.ts";
import * as tables from "#lib/db/projections/schema.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { SeasonFormat } from "#lib/hockey/standings/format.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { PROJECTIONS_VERSION, Projector } from "#lib/ratings/projections/projector.ts";
import { defineDataset } from "./dataset.ts";

/** Players' next season, the rest of this one, and their comparables. */
export const projections = defineDataset({
  id: "projections",
  label: "Projecting players",
  version: PROJECTIONS_VERSION,
  reads: ["ratings", "fixtures"],
  per: "season",
  tables: { projections: tables.projections, comparables: tables.comparables },
  async *compute({ view, league, seasons, leagueSeason, due }) {
    const projector = new Projector();
    // A season with no format is taken to be as long as the last: its own games would tell of the future.
    const project = (target: Season, format: SeasonFormat | null) =>
      projector.projectSeason(target, format?.gamesPerTeam ?? projector.now?.length ?? 0);
    for (const season of seasons.filter((one) => one < due[0])) {
      const rated = await leagueSeason(season);
      if (rated) projector.add(rated);
    }
    for (const season of due) {
      const whole = project(season, await queryFormat(view, season));
      const rated = await leagueSeason(season);
      if (!rated) {
        yield { projections: whole, comparables: [] };
        continue;
      }
      projector.add(rated);
      const next = project(season + 1, shippedFormat(league.id, season + 1));
      yield {
        projections: [...whole, ...projector.projectRest(), ...next],
        comparables: projector.comparables(),
      };
    }
  },
});
