import { greatest, groups, mean } from "d3-array";
import { DataTable } from "#components/table/data-table.tsx";
import type { Offseason } from "#lib/ekf/offseason.ts";
import type { TalentEstimate } from "#lib/ekf/trajectory.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { eraOf, type League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { Slice } from "#lib/validation/calibration/study.ts";
import { gapWords } from "#lib/validation/calibration/words.ts";
import type { ShotReport } from "#lib/validation/methods/shot-study.ts";
import { intervalWords } from "#lib/validation/words.ts";
import type { Segment } from "#lib/walk/steps.ts";

interface EnvironmentProps {
  league: League;
  days: readonly TalentEstimate[];
  /** Empty until their studies have run. */
  offseasons: readonly Offseason[];
  scoring: ShotReport["seasons"];
}

export function EnvironmentTable({ league, days, offseasons, scoring }: EnvironmentProps) {
  return (
    <DataTable
      id="seasons"
      label="The environment by season and era"
      columns={[
        { id: "season", label: "Season" },
        { id: "era", label: "Era" },
        {
          id: "rate",
          label: "Scored",
          format: "percent2",
          definition: "Goals per shot at a goalie, bootstrap aside.",
        },
        {
          id: "shooter",
          label: "From shooters",
          format: "signed3",
          definition: "What centring the shooters added to E before the season.",
        },
        {
          id: "goalie",
          label: "From goalies",
          format: "signed3",
          definition: "What centring the goalies added to E before the season.",
        },
        {
          id: "mean",
          label: "E at the end",
          format: "signed3",
          detail: "margin",
          definition: "In log odds, with one standard deviation.",
        },
      ]}
      rows={groups(days, (day) => day.season).map(([season, own]) => {
        const { mean, variance } = own[own.length - 1];
        const scored = scoring.find((one) => one.season === season);
        return {
          season: seasonLabel(season),
          era: eraOf(league, season).label,
          rate: scored?.shots ? scored.goals / scored.shots : null,
          ...offseasons.find((one) => one.season === season)?.centring,
          mean,
          margin: `±${formatNumber(Math.sqrt(variance), "decimal3")}`,
        };
      })}
    />
  );
}

const ORIGINS: Record<Segment["origin"], string> = {
  bootstrap: "Bootstrap",
  starter: "Starter",
  refit: "Refit",
};

interface SegmentProps {
  segments: readonly Omit<Segment, "artifact">[];
  /** The calibration study's, for all seasons. */
  slices: readonly Slice[];
}

export function SegmentsTable({ segments, slices }: SegmentProps) {
  const judged = slices.filter(({ dimension }) => dimension === "refit");
  const widest = greatest(judged, ({ gap }) => Math.abs(gap.value));
  // The mean size of a normal error is √(2/π) of its standard deviation.
  const byLuck = mean(judged, ({ variance, xg }) => Math.sqrt((2 / Math.PI) * variance) / xg);
  return (
    <>
      {widest && (
        <p>
          Over {formatCount(judged.length, "segment")} scored in advance, goals and fully adjusted xG ended{" "}
          {formatNumber(
            mean(judged, ({ gap }) => Math.abs(gap.value)),
            "percent1",
          )}{" "}
          apart on average. A perfect model would average {formatNumber(byLuck, "percent1")} on samples this
          size. The widest gap was {gapWords(widest.gap.value)} xG, on {formatCount(widest.shots, "shot")}.
        </p>
      )}
      <DataTable
        id="segments"
        label="Every segment, newest first"
        pageSize={15}
        columns={[
          { id: "firstDate", label: "From", format: "date" },
          { id: "origin", label: "Fit" },
          {
            id: "trainingGames",
            label: "Games read",
            format: "integer",
            definition: "Games that the fit was given.",
          },
          { id: "trainingShots", label: "Shots read", format: "integer" },
          {
            id: "shots",
            label: "Shots valued",
            format: "integer",
            definition: "In advance, so none for the bootstrap.",
          },
          {
            id: "gap",
            label: "Goals against xG",
            format: "signedPercent1",
            detail: "interval",
            definition: "With shooters and goalies included, and a 95% interval.",
          },
        ]}
        rows={segments
          .toReversed()
          .map(({ index, season, firstDate, origin, trainingGames, trainingShots }) => {
            const slice = judged.find(({ key }) => key === String(index));
            const opens = origin === "refit" && segments[index - 1].season !== season;
            return {
              ...{ firstDate, trainingGames, trainingShots },
              origin: opens ? `Opens ${seasonLabel(season)}` : ORIGINS[origin],
              shots: slice?.shots ?? null,
              gap: slice?.gap.value ?? null,
              interval: slice ? intervalWords(slice.gap, "signedPercent0") : null,
            };
          })}
      />
    </>
  );
}
