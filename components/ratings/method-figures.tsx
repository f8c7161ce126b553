import { divergingColor } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Note } from "#components/layout/note.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { CONTROL_IDS, RAPM_CONTROLS } from "#lib/ratings/rapm-sample.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import { ShiftCoverage } from "./shift-coverage.tsx";

const bar = (label: string, value: number) => ({ label, value, color: divergingColor(value < 0 ? -1 : 1) });

/** Which games a write-up's figures come from, or why it has none. */
export function MethodCoverage({ head }: { head: RatedSeasonHead | undefined }) {
  if (!head)
    return (
      <Note>This page has no figures, because no games with shifts have been rated in this league.</Note>
    );
  const { placed, unplaced } = head.summary.attempts;
  return (
    <div className="space-y-3 font-sans">
      <ShiftCoverage coverage={coverageOf([head])} />
      {unplaced > 0 && (
        <p className="text-xs text-muted">
          Of {formatCount(placed + unplaced, "shot attempt")} in {seasonLabel(head.season)}, the ratings leave
          out {formatNumber(unplaced)} for which the shifts and the play-by-play disagree on the strength.
        </p>
      )}
    </div>
  );
}

export function RapmControlsFigure({ head: { season, summary } }: { head: RatedSeasonHead }) {
  const { controls } = summary.spans[1].rapm.even;
  const shown = CONTROL_IDS.filter((id) => id !== "intercept" && controls[id] !== 0);
  return (
    <IntervalFigure
      id="rapm-controls"
      title="What circumstances do to a side's chances"
      subtitle={`The controls of the 5v5 regression, ${seasonLabel(season)}`}
      note="Against a rested road team in a tied game, after a change on the fly."
      label="The effect of each control"
      mark="bar"
      x={{ label: "xG per 60 minutes", format: "signed2" }}
      rows={shown.map((id) => bar(RAPM_CONTROLS[id], controls[id]))}
    />
  );
}

export function RapmFitsTable({ rated }: { rated: RatedSeasonHead[] }) {
  const penalty = (id: string, end: string) => ({
    id,
    label: `${end} penalty`,
    definition: "In hours of average play, as chosen by cross-validation.",
    format: "decimal1" as const,
  });
  const spread = (id: string, end: string) => ({
    id,
    label: `${end} spread`,
    definition: "The standard deviation of true impacts that the penalty implies, in xG per 60.",
    format: "decimal2" as const,
  });
  return (
    <DataTable
      id="fits"
      label="Each season's 5v5 regression"
      columns={[
        { id: "season", label: "Season" },
        { id: "games", label: "Games", format: "integer" },
        penalty("attackPenalty", "Offence"),
        penalty("defencePenalty", "Defence"),
        spread("attackSpread", "Offence"),
        spread("defenceSpread", "Defence"),
      ]}
      rows={rated.toReversed().flatMap(({ season, summary }) => {
        const { games, penalty, spread } = summary.spans[1].rapm.even;
        if (games === 0) return [];
        return {
          season: seasonLabel(season),
          games,
          attackPenalty: penalty.attack,
          defencePenalty: penalty.defence,
          attackSpread: spread.attack,
          defenceSpread: spread.defence,
        };
      })}
    />
  );
}

export function BaselinesTable({ head: { season, summary } }: { head: RatedSeasonHead }) {
  const rate = (id: string, label: string) => ({
    id,
    label,
    definition: "Expected goals per 60 minutes.",
    format: "decimal2" as const,
  });
  return (
    <DataTable
      id="baselines"
      label={`The rates that Net Rating compares with, ${seasonLabel(season)}`}
      sort="-name"
      columns={[
        { id: "name", label: seasonLabel(season) },
        rate("xgf", "5v5 for"),
        rate("xga", "5v5 against"),
        rate("powerPlay", "PP for"),
        rate("penaltyKill", "PK against"),
        {
          id: "share",
          label: "Share",
          definition: "The usual share of a team's 5v5 time.",
          format: "percent1",
        },
        {
          id: "paceSlope",
          label: "Pace slope",
          definition: "The xG per 60, at both ends, that a whole extra share of ice time goes with.",
          format: "signed1",
        },
      ]}
      rows={summary.baselines.map(({ position, ...rates }) => ({
        name: position === "D" ? "Defence" : "Forwards",
        ...rates,
      }))}
    />
  );
}

export function ShiftFactorsFigure({ head: { season, summary } }: { head: RatedSeasonHead }) {
  return (
    <IntervalFigure
      id="shift-factors"
      title="What makes a shift easy or hard"
      subtitle={`Net expected goals at 5v5 in the forecast's history, to the end of ${seasonLabel(season)}`}
      note="Each factor by itself, whatever the others were."
      label="Net xG by each factor's levels"
      mark="bar"
      x={{ label: "xG for minus against, per 60 minutes", format: "signed2" }}
      rows={summary.shiftFactors.map(({ factor, level, netPer60 }) =>
        bar(`${factor}: ${level.toLowerCase()}`, netPer60),
      )}
    />
  );
}
