// Answers that take too long to work out for each reader. They are published with the games that they sum up.

import { packJson } from "#lib/db/packed-json.ts";
import { computeLeagueRates } from "#lib/db/queries/league-rates.ts";
import { computeSeasonTalent } from "#lib/db/queries/talent.ts";
import * as tables from "#lib/db/schema/digests.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { comparableStrength } from "#lib/metrics/heat-map.ts";
import { composeOverview, OVERVIEW_VERSION } from "#lib/site/overview.ts";
import { defineDataset } from "./dataset.ts";

export const talentSeasons = defineDataset({
  id: "talent-seasons",
  label: "Summing up talent",
  version: 1,
  per: "season",
  withGames: true,
  tables: { players: tables.talentSeasons },
  async *compute({ view, due }) {
    for (const season of due) yield { players: await computeSeasonTalent(view, season) };
  },
});

export const leagueRates = defineDataset({
  id: "league-rates",
  label: "Mapping the league's chances",
  version: 1,
  per: "season",
  withGames: true,
  tables: { rates: tables.leagueRates },
  async *compute({ view, due }) {
    for (const season of due) {
      const rates = [];
      for (const strength of new Set(STRENGTHS.map(comparableStrength))) {
        rates.push({ strength, ...(await computeLeagueRates(view, { season, type: "regular", strength })) });
      }
      yield { rates };
    }
  },
});

export const frontPage = defineDataset({
  id: "front-page",
  label: "Composing the front page",
  version: OVERVIEW_VERSION,
  per: "snapshot",
  withGames: true,
  tables: { pages: tables.frontPages },
  async *compute({ view }) {
    yield { pages: [{ version: OVERVIEW_VERSION, overview: packJson(await composeOverview(view)) }] };
  },
});
