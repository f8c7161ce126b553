import { groups, range, sum } from "d3-array";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import type { ShiftSource } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { ShotKind } from "#lib/xg/shots.ts";
import type { StudyGame } from "./inputs.ts";
import type { Finding, Study } from "./study.ts";

export interface SeasonQuality {
  season: Season;
  firstDate: string;
  lastDate: string;
  regular: number;
  playoffs: number;
  bootstrap: number;
  /** Games with at least one repair. */
  repaired: number;
  shifts: Record<ShiftSource, number>;
  attempts: Record<ShotKind, number>;
}

export interface RepairCount {
  season: Season;
  kind: string;
  repairs: number;
  games: number;
  /** The game with the most of them. */
  worstGameId: number;
  worstRepairs: number;
}

export interface DataReport {
  seasons: SeasonQuality[];
  /** Seasons with no games, between the first and the last. */
  missing: Season[];
  repairs: RepairCount[];
}

function repairCounts(season: Season, games: readonly StudyGame[]): RepairCount[] {
  const found = games.flatMap(({ gameId, repairs }) =>
    Object.entries(repairs).map(([kind, count]) => ({ gameId, kind, count })),
  );
  return groups(found, ({ kind }) => kind).map(([kind, own]) => {
    const worst = own.reduce((most, one) => (one.count > most.count ? one : most));
    const repairs = sum(own, ({ count }) => count);
    return { season, kind, repairs, games: own.length, worstGameId: worst.gameId, worstRepairs: worst.count };
  });
}

export function dataFinding({ seasons, missing }: DataReport): Finding {
  const games = sum(seasons, (one) => one.regular + one.playoffs);
  const [estimated, none] = (["estimated", "none"] as const).map((source) =>
    sum(seasons, (one) => one.shifts[source]),
  );
  const share = (count: number) => (count === games ? "all of them" : formatNumber(count));
  const gaps = [
    missing.length > 0 && `There are none from ${listWords(missing.map(seasonLabel))}.`,
    estimated > 0 && `Shifts are estimated for ${share(estimated)}.`,
    none > 0 && `Shifts are missing for ${share(none)}.`,
  ].filter((sentence) => typeof sentence === "string");
  const loaded = `The site holds ${formatCount(games, "game")} from ${formatCount(seasons.length, "season")}`;
  return gaps.length > 0
    ? { tone: "warn", label: "Has gaps", text: `${loaded}. ${gaps.join(" ")}` }
    : { tone: "good", label: "No gaps found", text: `${loaded}, each with its recorded shifts.` };
}

export const dataStudy: Study<DataReport> = {
  id: "data",
  title: "Data quality",
  version: 1,
  async run(inputs) {
    const parts = await inputs.eachSeason(async (season) => {
      const games = inputs.games.filter((game) => game.season === season);
      const count = (keep: (game: StudyGame) => boolean) => games.filter(keep).length;
      const shifts = (source: ShiftSource) => count(({ shiftSource }) => shiftSource === source);
      const quality: SeasonQuality = {
        season,
        firstDate: games[0].date,
        lastDate: games[games.length - 1].date,
        regular: count(({ type }) => type === "regular"),
        playoffs: count(({ type }) => type === "playoffs"),
        bootstrap: count(({ bootstrap }) => bootstrap),
        repaired: count(({ repairs }) => Object.keys(repairs).length > 0),
        shifts: { recorded: shifts("recorded"), estimated: shifts("estimated"), none: shifts("none") },
        attempts: (await inputs.shots(season)).attemptsByKind,
      };
      return { quality, repairs: repairCounts(season, games) };
    });
    const { seasons } = inputs;
    return {
      seasons: parts.map(({ quality }) => quality),
      missing: range(seasons[0], seasons[seasons.length - 1]).filter((season) => !seasons.includes(season)),
      repairs: parts.flatMap(({ repairs }) => repairs),
    };
  },
  tables: ({ seasons, repairs }) => ({
    coverage: seasons.map(({ season, firstDate, lastDate, shifts, attempts, ...games }) => ({
      season: seasonLabel(season),
      first_date: firstDate,
      last_date: lastDate,
      ...games,
      recorded_shifts: shifts.recorded,
      estimated_shifts: shifts.estimated,
      no_shifts: shifts.none,
      ...attempts,
    })),
    repairs: repairs.map(({ season, kind, repairs, games }) => ({
      season: seasonLabel(season),
      kind,
      repairs,
      games,
    })),
  }),
  finding: dataFinding,
};
