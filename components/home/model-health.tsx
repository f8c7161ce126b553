import { RELIABILITY_AXES, reliabilityPoint } from "#components/calibration/reliability.ts";
import { ScatterFigure } from "#components/figure/chart-figures.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Columns } from "#components/layout/section.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { CalibrationBin } from "#lib/stats/calibration-bins.ts";
import { type Drift, describeDrift } from "#lib/validation/drift.ts";
import type { Finding } from "#lib/validation/study.ts";

const CHECKS = [
  { study: "calibration", path: "calibration", question: "Is it safe to print?" },
  { study: "models", path: "validation/models", question: "Does it beat other models?" },
  { study: "prediction", path: "validation/prediction", question: "Does it forecast goals?" },
];

const VERDICTS = {
  steady: { tone: "good", words: "On track" },
  alarm: { tone: "bad", words: "Drifting" },
  too_early: { tone: "neutral", words: "Too early to say" },
} as const;

interface Props {
  league: LeagueId;
  drift: Drift;
  accuracy: { shots: number; auc: number; bins: CalibrationBin[] } | null;
  /** By study. */
  findings: Partial<Record<string, Finding>>;
}

export function ModelHealth({ league, drift, accuracy, findings }: Props) {
  const { tone, words } = VERDICTS[drift.state];
  return (
    <Columns>
      <div className="space-y-6">
        <div>
          <Verdict tone={tone}>{words}</Verdict>
          <p className="mt-2 font-serif text-lg">{describeDrift(drift)}</p>
        </div>
        {drift.games > 0 && (
          <StatTiles>
            <StatTile label="Goals expected" value={formatNumber(drift.xg)} detail="On shots at a goalie" />
            <StatTile label="Goals scored" value={formatNumber(drift.goals)} detail="Playoffs included" />
            {accuracy && (
              <StatTile
                label="Spots the goal (AUC)"
                value={formatNumber(accuracy.auc, "percent0")}
                detail="How often it rates a goal above a shot that stayed out. Guessing gets 50%."
              />
            )}
          </StatTiles>
        )}
        <ul className="border-t text-sm">
          {CHECKS.map(({ study, path, question }) => {
            const finding = findings[study];
            return (
              <li key={study} className="flex items-center justify-between gap-4 border-b py-2">
                <Link href={`/${league}/${path}`} className="quiet-link">
                  {question}
                </Link>
                {finding && <Verdict tone={finding.tone}>{finding.label}</Verdict>}
              </li>
            );
          })}
        </ul>
        <p className="max-w-prose font-serif text-muted">
          A shot is valued before the model learns how it ended, so these are forecasts checked against
          results. See{" "}
          <Link href={`/${league}/validation`} className="link">
            how it compares with other models
          </Link>
          , including where it loses, and{" "}
          <Link href={`/${league}/methods`} className="link">
            how it works
          </Link>
          .
        </p>
      </div>
      {accuracy ? (
        <Reliability {...accuracy} season={seasonLabel(drift.season)} />
      ) : (
        <EmptyState title="Too few shots to check yet">
          The check needs more goals from games that the model was not fitted on.
        </EmptyState>
      )}
    </Columns>
  );
}

function Reliability({ shots, bins, season }: { shots: number; bins: CalibrationBin[]; season: string }) {
  const points = bins.map((bin, i) => ({
    name: `Group ${i + 1}: ${formatCount(bin.count, "shot")}`,
    ...reliabilityPoint(bin),
  }));
  const best = points[points.length - 1];
  return (
    <ScatterFigure
      id="reliability"
      title={`The best chances were rated ${formatNumber(best.x, "percent1")}, and ${formatNumber(best.y, "percent1")} went in`}
      subtitle={`${formatCount(shots, "shot")} of ${season} in ten equal groups, by xG with shooters and goalies included`}
      note="Bars show the likely range (95%)."
      label={`Calibration: predicted against actual scoring rate in ${season}`}
      height={320}
      {...RELIABILITY_AXES}
      series={[{ label: "Shots", points }]}
    />
  );
}
