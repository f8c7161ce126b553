// Answers that take too long to work out for each reader. They are published with the games that they sum up.

import * as tables from "#lib/db/digests/schema.ts";
import { packJson } from "#lib/db/packed-json.ts";
import { computeSeasonTalent } from "#lib/db/scoring/talent.ts";
import { computeLeagueRates } from "#lib/db/shots/league-rates.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { composeOverview, OVERVIEW_VERSION } from "#lib/site/overview.ts";
import { comparableStrength } from "#lib/totals/heat-map.ts";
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
