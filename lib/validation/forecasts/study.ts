// The record of the game odds: against plain forecasts, against other sites', and against results.

import { groups, mean, sum } from "d3-array";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import { compact } from "#lib/hockey/peers/text.ts";
import type { Season } from "#lib/hockey/season.ts";
import { type CalibrationBin, calibrationBins } from "#lib/stats/calibration-bins.ts";
import { clearSign, type Estimate, meanEstimate } from "#lib/stats/estimate.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { StudyGame, StudyInputs } from "../inputs.ts";
import { type Finding, Needs, type Study } from "../study.ts";
import { estimateFields, periodLabel, seasonField } from "../words.ts";
import { BASELINES, type Baseline, baselineForecasts } from "./baselines.ts";
import { matchOdds } from "./peer-odds.ts";

/** With fewer games than this, a gap's standard error is itself a guess. */
export const FEWEST_GAMES = 30;
const GAMES_PER_BIN = 100;
const MOST_BINS = 10;
const LEFT_OUT_SHOWN = 5;

/** Another forecast beside ours, on the same games. */
export interface Contest {
  loss: number;
  /** The log loss that ours saves, a game. */
  saved: Estimate;
}

/** One regular season, all of them (null), or all the playoffs. */
export type Period = Season | null | "playoffs";

export interface RecordRow extends Record<Baseline, Contest> {
  period: Period;
  games: number;
  /** The settings were chosen with some of these games in view. */
  seen: boolean;
  loss: number;
  faceoffLoss: number;
  favouritesWon: number;
}

export interface PeerRecord extends Contest {
  source: string;
  season: Season | null;
  games: number;
  ours: number;
}

export interface ForecastRecord {
  /** Each season oldest first, then all of them, then the playoffs. */
  rows: RecordRow[];
  calibration: CalibrationBin[];
  extraTime: { games: number; expected: number; observed: number };
  peers: PeerRecord[];
  leftOut: { source: string; season: Season; rows: number; examples: string[] }[];
}

interface Case extends Record<Baseline, number> {
  game: StudyGame;
  won: number;
  morning: number;
  faceoff: number;
  extraTime: number;
}

const lossOf = (cases: readonly Case[], chance: (one: Case) => number) =>
  logLoss(
    cases.map(chance),
    cases.map(({ won }) => won),
  );

function contestOf(cases: readonly Case[], chance: (one: Case) => number): Contest {
  const saved = cases.map((one) => lossOf([one], chance) - lossOf([one], ({ morning }) => morning));
  return { loss: lossOf(cases, chance), saved: meanEstimate(saved) };
}

async function readCases(inputs: StudyInputs): Promise<Case[]> {
  const { teams } = await inputs.directory();
  const franchises = new Map(teams.map(({ id, franchise }) => [id, franchise]));
  const franchiseOf = (id: number) => franchises.get(id) ?? String(id);
  const baselines = baselineForecasts(
    inputs.games.map((game) => ({
      ...game,
      home: franchiseOf(game.homeTeamId),
      away: franchiseOf(game.awayTeamId),
    })),
    inputs.league,
  );
  const games = new Map(inputs.games.map((game) => [game.gameId, game]));
  return (await inputs.forecasts()).flatMap(({ gameId, homeWin, homeWinLineups, extraTime, bootstrap }) => {
    const [game, plain] = [games.get(gameId), baselines.get(gameId)];
    if (!game || !plain || homeWinLineups === null || bootstrap) return [];
    const won = Number(game.homeScore > game.awayScore);
    return [{ game, won, morning: homeWin, faceoff: homeWinLineups, extraTime, ...plain }];
  });
}

function rowOf(period: Period, cases: readonly Case[], seen: readonly Season[]): RecordRow {
  return {
    period,
    games: cases.length,
    seen: cases.some(({ game }) => seen.includes(game.season)),
    loss: lossOf(cases, ({ morning }) => morning),
    faceoffLoss: lossOf(cases, ({ faceoff }) => faceoff),
    favouritesWon: mean(cases, ({ morning, won }) => (morning >= 0.5 ? won : 1 - won)) ?? 0,
    constant: contestOf(cases, ({ constant }) => constant),
    points: contestOf(cases, ({ points }) => points),
    elo: contestOf(cases, ({ elo }) => elo),
  };
}

/** Each season that has cases, then all of them if there are several. */
function bySeason(cases: readonly Case[]): [Season | null, readonly Case[]][] {
  const seasons = groups(cases, ({ game }) => game.season);
  return seasons.length > 1 ? [...seasons, [null, cases]] : seasons;
}

async function comparePeers(inputs: StudyInputs, cases: readonly Case[]) {
  const { teams } = await inputs.directory();
  const matched = [];
  for (const season of inputs.seasons) {
    const ofSeason = (each: { season: Season }) => each.season === season;
    for (const table of await inputs.peers(season)) {
      if (table.kind !== "odds") continue;
      const found = matchOdds(table, inputs.games.filter(ofSeason), teams.filter(ofSeason));
      matched.push({ source: table.source, season, ...found });
    }
  }
  const peers = groups(matched, ({ source }) => compact(source)).flatMap(([, tables]) => {
    const chances = new Map(tables.flatMap((table) => [...table.chances]));
    return bySeason(cases.filter(({ game }) => chances.has(game.gameId))).map(([season, shared]) => ({
      source: tables[0].source,
      season,
      games: shared.length,
      ours: lossOf(shared, ({ morning }) => morning),
      ...contestOf(shared, ({ game }) => chances.get(game.gameId) ?? Number.NaN),
    }));
  });
  const leftOut = matched
    .filter((table) => table.leftOut.length > 0)
    .map(({ source, season, leftOut }) => ({
      source,
      season,
      rows: leftOut.length,
      examples: leftOut
        .slice(0, LEFT_OUT_SHOWN)
        .map(({ gameId, date, home, away }) =>
          date && home ? `${away} at ${home} on ${date}` : `game ${gameId}`,
        ),
    }));
  return { peers, leftOut };
}

export function recordLabel(period: Period): string {
  return period === "playoffs" ? "All playoffs" : periodLabel(period);
}

/** Whether ours is clearly ahead (1) or behind (−1). */
export function standing({ saved }: Contest, games: number): -1 | 0 | 1 {
  return games < FEWEST_GAMES ? 0 : clearSign(saved);
}

/** The row of every regular-season game. */
function overallRow(rows: readonly RecordRow[]): RecordRow {
  return rows.findLast(({ period }) => period !== "playoffs") ?? rows[0];
}

/** Every row in which a plain forecast scored better than ours, clearly or not. */
function lossWords(rows: readonly RecordRow[]): string {
  const losses = (Object.keys(BASELINES) as Baseline[]).flatMap((baseline) => {
    const lost = rows
      .filter((row) => row[baseline].saved.value < 0)
      .map(({ period }) =>
        period === null
          ? "all seasons together"
          : period === "playoffs"
            ? "the playoffs"
            : periodLabel(period),
      );
    return lost.length > 0 ? `${BASELINES[baseline].noun} in ${listWords(lost)}` : [];
  });
  return losses.length > 0 ? `They scored worse than ${losses.join("; than ")}.` : "";
}

export function findingOf({ rows, peers }: ForecastRecord): Finding {
  const all = overallRow(rows);
  const [ours, elo, constant] = [all.loss, all.elo.loss, all.constant.loss].map((loss) =>
    formatNumber(loss, "decimal4"),
  );
  const playoffs = rows.find(({ period }) => period === "playoffs");
  const behind = peers.filter((peer) => peer.saved.value < 0).map(({ source }) => source);
  const text = [
    `The favourite won ${formatNumber(all.favouritesWon, "percent0")} of ${formatCount(all.games, "regular-season game")}.`,
    `The odds had a log loss of ${ours}, against ${elo} for Elo ratings and ${constant} for home ice alone (lower is better).`,
    lossWords(rows),
    playoffs && playoffs.constant.saved.value >= 0 && standing(playoffs.constant, playoffs.games) === 0
      ? `In ${formatCount(playoffs.games, "playoff game")}, they have not clearly beaten home ice alone.`
      : "",
    behind.length > 0 ? `${listWords([...new Set(behind)])} scored better in at least one season.` : "",
  ]
    .filter(Boolean)
    .join(" ");
  const standings = [all.constant, all.points, all.elo].map((contest) => standing(contest, all.games));
  if (standings.includes(-1)) return { tone: "bad", label: "Behind a plain forecast", text };
  if (standings.includes(0)) return { tone: "neutral", label: "Too close to call", text };
  return { tone: "good", label: "Ahead of the plain forecasts", text };
}

export const forecastStudy: Study<ForecastRecord> = {
  id: "forecasts",
  title: "Game odds against results",
  version: 2,
  reads: ["forecasts", "peers"],
  async run(inputs) {
    const cases = await readCases(inputs);
    const regular = cases.filter(({ game }) => game.type === "regular");
    const playoffs = cases.filter(({ game }) => game.type === "playoffs");
    if (regular.length < FEWEST_GAMES)
      return new Needs(
        `${FEWEST_GAMES} regular-season games after the league's first few, which the model was fitted on`,
      );
    const { fittedOn } = forecastSettingsOf(inputs.release);
    const seen = fittedOn.league === inputs.league.id ? fittedOn.seasons : [];
    return {
      rows: [
        ...bySeason(regular).map(([season, own]) => rowOf(season, own, seen)),
        ...(playoffs.length > 0 ? [rowOf("playoffs", playoffs, [])] : []),
      ],
      calibration: calibrationBins(
        regular.map(({ morning }) => morning),
        regular.map(({ won }) => won),
        Math.max(2, Math.min(MOST_BINS, Math.floor(regular.length / GAMES_PER_BIN))),
      ),
      extraTime: {
        games: regular.length,
        expected: sum(regular, ({ extraTime }) => extraTime),
        observed: regular.filter(({ game }) => game.ending !== "regulation").length,
      },
      ...(await comparePeers(inputs, regular)),
    };
  },
  tables: ({ rows, calibration, peers }) => ({
    scores: rows.flatMap((row) =>
      (Object.keys(BASELINES) as Baseline[]).map((baseline) => ({
        season: row.period === "playoffs" ? "playoffs" : seasonField(row.period),
        games: row.games,
        settings_saw: Number(row.seen),
        log_loss: row.loss,
        log_loss_lineups: row.faceoffLoss,
        baseline,
        baseline_log_loss: row[baseline].loss,
        ...estimateFields("saved", row[baseline].saved),
      })),
    ),
    calibration: calibration.map(({ count, expected, observed }) => ({
      games: count,
      home_wins_forecast: expected,
      home_wins: observed,
    })),
    peers: peers.map(({ source, season, games, ours, loss, saved }) => ({
      peer: source,
      season: seasonField(season),
      games,
      log_loss: ours,
      peer_log_loss: loss,
      ...estimateFields("saved", saved),
    })),
  }),
  finding: findingOf,
};
