import { reliabilityPoint } from "#components/calibration/reliability.ts";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure, ScatterFigure } from "#components/figure/chart-figures.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { familyZ } from "#lib/stats/normal.ts";
import { wilsonInterval } from "#lib/stats/wilson-interval.ts";
import { BASELINES, type Baseline } from "#lib/validation/forecasts/baselines.ts";
import { FEWEST_GAMES, type ForecastRecord, recordLabel, standing } from "#lib/validation/forecasts/study.ts";
import { intervalWords, periodLabel, perThousand } from "#lib/validation/words.ts";

const BASELINE_IDS = Object.keys(BASELINES) as Baseline[];
const LOSS = { format: "decimal4", good: "low" } as const;

export function RecordFigure({ rows }: Pick<ForecastRecord, "rows">) {
  const seasons = rows.filter(({ period }) => typeof period === "number");
  const beaten = seasons.filter((row) => BASELINE_IDS.every((id) => row[id].saved.value > 0)).length;
  return (
    <IntervalFigure
      id="record"
      title={`The odds beat all three plain forecasts in ${beaten} of ${formatCount(seasons.length, "season")}`}
      subtitle="How much better our morning odds scored than each. Left of zero, ours were worse."
      note="Lines show the likely range (95%). One that crosses zero could be luck."
      label="Log loss saved against each plain forecast, by season"
      x={{ label: "Log loss saved in 1,000 games", format: "signed1", zero: true }}
      references={[{ x: 0 }]}
      rows={rows.flatMap((row) =>
        BASELINE_IDS.map((id) => ({
          label: recordLabel(row.period),
          series: `Against ${BASELINES[id].noun}`,
          ...perThousand(row[id].saved),
        })),
      )}
    />
  );
}

export function RecordTable({ rows }: Pick<ForecastRecord, "rows">) {
  return (
    <DataTable
      id="seasons"
      label="Log loss of game odds by season"
      columns={[
        { id: "season", label: "Season", detail: "seen" },
        {
          id: "loss",
          label: "Our odds",
          definition: "The log loss of the odds known that morning.",
          ...LOSS,
        },
        ...BASELINE_IDS.toReversed().map((id) => ({ id, label: BASELINES[id].label, ...LOSS })),
        { id: "best", label: "Best", tone: "tone" },
        {
          id: "faceoffLoss",
          label: "Ours at the faceoff",
          definition: "With the starting goalies and the line-ups known.",
          ...LOSS,
        },
        { id: "favouritesWon", label: "Favourites won", format: "percent1" },
        { id: "games", label: "Games", format: "integer" },
      ]}
      rows={rows.map((row) => {
        const [nearest] = BASELINE_IDS.toSorted((a, b) => row[a].loss - row[b].loss);
        const isClear = standing(row[nearest], row.games) !== 0;
        const isOurs = row.loss <= row[nearest].loss;
        return {
          ...row,
          ...Object.fromEntries(BASELINE_IDS.map((id) => [id, row[id].loss])),
          season: recordLabel(row.period),
          seen: row.seen && row.period !== null ? "tuned on" : undefined,
          best: `${isOurs ? "Ours" : BASELINES[nearest].label}${isClear ? "" : ", within luck"}`,
          tone: isOurs ? (isClear ? "good" : "neutral") : isClear ? "bad" : "warn",
          highlight: row.period === null,
        };
      })}
    />
  );
}

export function OddsCalibrationFigure({ calibration }: Pick<ForecastRecord, "calibration">) {
  const games = calibration.reduce((all, { count }) => all + count, 0);
  const gap =
    calibration.reduce((all, { expected, observed }) => all + Math.abs(expected - observed), 0) / games;
  const astray = calibration.filter(({ count, expected, observed }) => {
    const { low, high } = wilsonInterval(observed, count, familyZ(calibration.length));
    return expected / count < low || expected / count > high;
  }).length;
  return (
    <ScatterFigure
      id="odds-calibration"
      title={`The odds were off by ${formatNumber(100 * gap, "decimal1")} percentage points, on average`}
      subtitle={`${formatCount(games, "regular-season game")}, in ${calibration.length} equal groups from the least likely home wins to the likeliest`}
      note="Lines show the likely range (95%). Even perfect odds would miss by a little, through luck."
      aside={
        <Verdict tone={astray === 0 ? "good" : "warn"}>
          {astray === 0 ? "Calibrated, within luck" : `Off in ${astray} of ${calibration.length} groups`}
        </Verdict>
      }
      label="Forecast against observed home wins"
      diagonal="Perfect calibration"
      x={{ label: "Forecast chance of a home win", format: "percent1" }}
      y={{ label: "Home teams that won", format: "percent1" }}
      series={[
        {
          label: "Groups of games",
          joined: true,
          color: COLORS.accent,
          points: calibration.map((bin) => ({
            ...reliabilityPoint(bin),
            name: formatCount(bin.count, "game"),
          })),
        },
      ]}
    />
  );
}

const PEER_VERDICTS = [
  { verdict: "Theirs are better", tone: "bad" },
  { verdict: "Level, within luck", tone: "neutral" },
  { verdict: "Ours are better", tone: "good" },
];

export function PeerOddsTable({ peers }: Pick<ForecastRecord, "peers">) {
  return (
    <DataTable
      id="peers"
      label="Log loss of other sites' odds and of ours, on the same games"
      empty="None of the imported odds is for a regular-season game that can be scored"
      columns={[
        { id: "source", label: "Whose odds", detail: "period" },
        { id: "loss", label: "Theirs", definition: "Their log loss, with any margin removed.", ...LOSS },
        { id: "ours", label: "Ours", definition: "That of our morning odds, on the same games.", ...LOSS },
        { id: "verdict", label: "Verdict", tone: "tone" },
        {
          id: "gain",
          label: "Our gain",
          definition: "Their log loss less ours.",
          format: "signed4",
          good: "high",
        },
        { id: "interval", label: "Likely range", sortable: false },
        { id: "games", label: "Games", format: "integer" },
      ]}
      rows={peers.map(({ season, saved, ...peer }) => ({
        ...peer,
        period: periodLabel(season),
        gain: saved.value,
        interval: peer.games > 1 ? intervalWords(saved, "signed4") : undefined,
        ...(peer.games < FEWEST_GAMES
          ? { verdict: "Too few games", tone: "neutral" }
          : PEER_VERDICTS[1 + standing({ ...peer, saved }, peer.games)]),
      }))}
    />
  );
}
