// Holds the playoff odds and projected points of each finished regular season to how it ended.

import { groups, mean, sort, sum } from "d3-array";
import { daysToSimulate } from "#lib/forecasts/season/days.ts";
import { dayAtShare, oddsOf } from "#lib/forecasts/season/history.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import { meanEstimate } from "#lib/stats/estimate.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { StudyInputs } from "./inputs.ts";
import { type Finding, Needs, type Study, seasonResults } from "./study.ts";
import { estimateFields, seasonField } from "./words.ts";

/** By the share of the regular season that had been played. */
export const CHECKPOINTS = new Map([
  [0, "Before the season"],
  [0.25, "A quarter in"],
  [0.5, "Halfway"],
  [0.75, "Three quarters in"],
]);

const BANDS = 5;

/** One team's odds at one checkpoint. */
interface Call {
  season: Season;
  played: number;
  date: string;
  team: string;
  chance: number;
  /** From the same table and schedule, with every game to come a coin flip. */
  coinChance: number;
  made: number;
  points: number;
  low: number;
  high: number;
  coinPoints: number;
  final: number;
}

async function callsOf(inputs: StudyInputs, season: Season): Promise<Call[] | null> {
  const { schedule, history } = await inputs.seasonOdds(season);
  const end = dayAtShare(history, 1);
  if (!end?.teams[0].stages.length) return null;
  const fitted = inputs.games.findLast(({ bootstrap }) => bootstrap)?.date ?? "";
  const settings = { ...forecastSettingsOf(inputs.release), drift: 0 };
  const { leagueGoals } = settings.scores;

  return [...CHECKPOINTS.keys()].flatMap((played) => {
    const day = dayAtShare(history, played);
    if (!day || day.date < fitted) return [];
    const { date } = day;
    const strengths = day.teams.map(({ teamId }) => ({ date, teamId, strength: 0, sd: 0, leagueGoals }));
    const [flips] = daysToSimulate(schedule, inputs.league, { strengths, games: [], settings });
    const coins = { date, ...flips.simulate() };
    return day.teams.flatMap(({ teamId, abbrev, stages, points, pointsLow, pointsHigh }) => {
      const [coin, last] = [oddsOf(coins, teamId), oddsOf(end, teamId)];
      if (!coin || !last) return [];
      return {
        season,
        played,
        date,
        team: abbrev,
        chance: stages[0],
        coinChance: coin.stages[0],
        made: Number(last.assured > 0),
        points,
        low: pointsLow,
        high: pointsHigh,
        coinPoints: coin.points,
        // Postponed games can be made up after the playoffs have begun.
        final: (oddsOf(history.at(-1), teamId) ?? last).pointsNow,
      };
    });
  });
}

function scoreOf(calls: readonly Call[]) {
  const average = (value: (call: Call) => number) => mean(calls, value) ?? 0;
  const brier = ({ chance, made }: Call) => (chance - made) ** 2;
  const coinBrier = ({ coinChance, made }: Call) => (coinChance - made) ** 2;
  const saved = calls.map((call) => coinBrier(call) - brier(call));
  return {
    teams: calls.length,
    brier: average(brier),
    coinBrier: average(coinBrier),
    saved: meanEstimate(saved),
    /** Of final points: the mean miss, and the share inside the 80% range. */
    miss: average(({ points, final }) => Math.abs(points - final)),
    coinMiss: average(({ coinPoints, final }) => Math.abs(coinPoints - final)),
    held: average(({ low, high, final }) => Number(low <= final && final <= high)),
  };
}

function reportOf(calls: Call[]) {
  const byCheckpoint = (season: Season | null, some: Call[]) =>
    sort(
      groups(some, ({ played }) => played),
      ([played]) => played,
    ).map(([played, own]) => ({ season, played, ...scoreOf(own) }));
  const bands = groups(calls, ({ chance }) => Math.min(BANDS - 1, Math.floor(BANDS * chance)));
  return {
    calls,
    overall: byCheckpoint(null, calls),
    seasons: groups(calls, ({ season }) => season).flatMap(([season, own]) => byCheckpoint(season, own)),
    held: scoreOf(calls).held,
    calibration: sort(bands, ([band]) => band).map(([band, own]) => ({
      from: band / BANDS,
      to: (band + 1) / BANDS,
      count: own.length,
      expected: sum(own, ({ chance }) => chance),
      observed: sum(own, ({ made }) => made),
    })),
  };
}

export type OddsRecord = ReturnType<typeof reportOf>;

/** How far from 80% the share that the ranges hold may be, and still pass. */
const HELD_TOLERANCE = 0.08;

export function oddsFinding({
  seasons,
  overall,
  held,
}: Pick<OddsRecord, "seasons" | "overall" | "held">): Finding {
  const won = seasons.filter(({ saved }) => saved.value > 0).length;
  const text = `The playoff odds beat coin flips in ${won} of ${seasons.length} checks. The range that should hold 80% of teams' final points held ${formatNumber(held, "percent0")}.`;
  if (overall.some(({ saved }) => saved.high < 0)) return { tone: "bad", label: "Behind coin flips", text };
  if (Math.abs(held - 0.8) > HELD_TOLERANCE)
    return { tone: "warn", label: `Ranges too ${held < 0.8 ? "narrow" : "wide"}`, text };
  return overall.some(({ saved }) => saved.low > 0)
    ? { tone: "good", label: "Better than coin flips", text }
    : { tone: "neutral", label: "Level with coin flips, within luck", text };
}

export const oddsStudy: Study<OddsRecord> = {
  id: "season-odds",
  title: "The record of the playoff odds",
  version: 2,
  reads: ["odds"],
  async run(inputs) {
    const calls = (await seasonResults(inputs, callsOf)).flat();
    return calls.length > 0 ? reportOf(calls) : new Needs("a finished regular season with a playoff format");
  },
  tables: ({ calls, overall, seasons, calibration }) => ({
    scores: [...overall, ...seasons].map((row) => ({
      season: seasonField(row.season),
      share_played: row.played,
      teams: row.teams,
      brier: row.brier,
      coin_brier: row.coinBrier,
      ...estimateFields("brier_saved", row.saved),
      points_miss: row.miss,
      coin_points_miss: row.coinMiss,
      range_held: row.held,
    })),
    calibration,
    teams: calls.map((call) => ({
      season: seasonField(call.season),
      share_played: call.played,
      date: call.date,
      team: call.team,
      playoffs: call.chance,
      coin_playoffs: call.coinChance,
      made_playoffs: call.made,
      points: call.points,
      points_low: call.low,
      points_high: call.high,
      coin_points: call.coinPoints,
      final_points: call.final,
    })),
  }),
  finding: oddsFinding,
};
