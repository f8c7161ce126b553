import { KIND_NAMES, type PeerTotals, type TotalsKind } from "#lib/hockey/peers/table.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { StudyInputs } from "../inputs.ts";
import { Needs, type Study } from "../study.ts";
import { estimateFields } from "../words.ts";
import { type Agreement, agreementOf } from "./agreement.ts";
import { CONTEST_IDS, CONTESTS, type Contest, judgeContests, type Sample, sampleOf } from "./contests.ts";
import { type OurRow, ourTotals } from "./our-totals.ts";
import { LEFT_OUT_REASONS, type LeftOut, pairRows } from "./pairs.ts";
import { contestsFinding } from "./words.ts";

export interface TableMatch extends Pick<PeerTotals, "source" | "kind" | "season" | "strength"> {
  rows: number;
  compared: number;
  /** Its season holds the model's first, self-fitted games, so none of it is compared. */
  provisional: boolean;
  leftOut: LeftOut[];
}

export interface PeerTotalsReport {
  matches: TableMatch[];
  agreements: Agreement[];
  contests: Contest[];
}

function seasonReader(inputs: StudyInputs) {
  const provisional = new Set(inputs.games.filter((game) => game.bootstrap).map(({ season }) => season));
  const loaded = new Map<string, Promise<Map<number, OurRow>>>();
  const totals = (kind: TotalsKind, season: Season, strength: Strength) => {
    const key = `${kind} ${season} ${strength}`;
    const rows = loaded.get(key) ?? ourTotals(inputs, kind, season, strength);
    loaded.set(key, rows);
    return rows;
  };
  const tablesOf = async (season: Season) =>
    inputs.seasons.includes(season)
      ? (await inputs.peers(season)).filter((table) => table.kind !== "shots" && table.kind !== "odds")
      : [];

  /** The season's own tables, and last season's against this one's goals. */
  return async (season: Season) => {
    const directory = await inputs.directory();
    const [matches, agreements, samples]: [TableMatch[], Agreement[], Sample[]] = [[], [], []];
    for (const table of [...(await tablesOf(season)), ...(await tablesOf(season - 1))]) {
      const { source, kind, strength } = table;
      const ahead = season - table.season;
      const isProvisional = provisional.has(table.season);
      const { pairs, leftOut } = isProvisional
        ? { pairs: [], leftOut: [] }
        : pairRows(table, await totals(kind, table.season, strength), directory);
      if (ahead === 0) {
        const counts = {
          rows: table.rows.length,
          compared: isProvisional ? 0 : table.rows.length - leftOut.length,
        };
        matches.push({ source, kind, season, strength, ...counts, provisional: isProvisional, leftOut });
        agreements.push(...[agreementOf(table, pairs)].filter((one) => one !== null));
      }
      for (const id of CONTEST_IDS.filter(
        (one) => CONTESTS[one].kind === kind && CONTESTS[one].ahead === ahead,
      )) {
        if (pairs.length > 0) samples.push(sampleOf(id, table, pairs, await totals(kind, season, strength)));
      }
    }
    return { matches, agreements, samples };
  };
}

const scopeFields = ({ source, kind, season, strength }: Omit<PeerTotals, "league" | "rows">) => ({
  peer: source,
  table: KIND_NAMES[kind],
  season: seasonLabel(season),
  strength,
});

export const peerTotalsStudy: Study<PeerTotalsReport> = {
  id: "peer-totals",
  title: "Other sites: teams, skaters and goalies",
  version: 2,
  reads: ["peers"],
  async run(inputs) {
    const seasons = await inputs.eachSeason(seasonReader(inputs));
    const matches = seasons.flatMap((season) => season.matches);
    if (matches.length === 0)
      return new Needs("another site's table of teams, skaters or goalies, for a season that is loaded");
    return {
      matches,
      agreements: seasons.flatMap((season) => season.agreements),
      contests: judgeContests(seasons.flatMap((season) => season.samples)),
    };
  },
  tables: ({ matches, agreements, contests }) => ({
    agreement: agreements.flatMap((agreement) =>
      agreement.measures.map(({ measure, ours, theirs, totals, rates }) => ({
        ...scopeFields(agreement),
        ...{ measure, compared: agreement.compared, ours, theirs, totals_correlation: totals },
        ...{ least_minutes: agreement.minutes, qualified: agreement.qualified },
        rates_correlation: rates?.value ?? null,
      })),
    ),
    contests: contests.flatMap(({ id, source, strength, seasons, count, results }) =>
      results.map(({ entrant, correlation, edge }) => ({
        ...{
          contest: id,
          peer: source,
          strength,
          seasons: seasons.map(seasonLabel).join(" "),
          count,
          entrant,
        },
        ...estimateFields("correlation", correlation),
        ...estimateFields("edge", edge),
      })),
    ),
    left_out: matches.flatMap((match) =>
      match.leftOut.map((row) => ({ ...scopeFields(match), ...row, reason: LEFT_OUT_REASONS[row.reason] })),
    ),
  }),
  finding: ({ contests }) => contestsFinding(contests),
};
