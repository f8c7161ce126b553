import { groups } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Columns } from "#components/layout/section.tsx";
import { formatCount } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { READ_NAMES, type Stability } from "#lib/validation/talent-forecast.ts";

const TESTS = [
  {
    ours: "talentToGoals",
    theirs: "percentageToGoals",
    claims: ["predicted next season no better than", "predicted next season better than"],
    subtitle: "How closely each one tracks next season's goals above expected",
    note: "Lines show the likely range (95%).",
  },
  {
    ours: "talent",
    theirs: "percentage",
    claims: ["was no steadier than", "was steadier than"],
    subtitle: "A flattering test: how closely each one matches itself a season later",
    note: "The estimate carries its own past forward, so it would look steady even if talent did not exist.",
  },
] as const;

function pairsWords(wins: number, pairs: number): string {
  if (pairs === 1) return "the one pair of seasons";
  return `${wins === 0 ? "any" : wins} of ${pairs} pairs of seasons`;
}

/** For each role, the honest year-over-year test beside the flattering one. */
export function TalentStability({ stability }: { stability: readonly Stability[] }) {
  return groups(stability, ({ role }) => role).map(([role, pairs]) => (
    <Columns key={role}>
      {TESTS.map(({ ours, theirs, claims, subtitle, note }) => {
        const plain = READ_NAMES[role].percentage ?? "";
        const wins = pairs.filter((pair) => pair[ours].value > pair[theirs].value).length;
        return (
          <IntervalFigure
            id={`${role}-${ours === "talent" ? "steadiness" : "foresight"}`}
            key={ours}
            title={`${role === "shooter" ? "Shooter" : "Goalie"} talent ${claims[Math.sign(wins)]} ${plain.toLowerCase()} in ${pairsWords(wins, pairs.length)}`}
            subtitle={`${subtitle}; all strengths`}
            note={note}
            label={`${subtitle}, for ${role}s`}
            x={{ label: "Correlation", format: "decimal2", zero: true }}
            references={[{ x: 0 }]}
            rows={pairs.flatMap((pair) => {
              const label = `${seasonLabel(pair.season)} to ${seasonLabel(pair.season + 1)} (${formatCount(pair.players, role).replace(" ", "\u00a0")})`;
              return [
                { label, series: "Talent estimate", color: COLORS.high, ...pair[ours] },
                { label, series: plain, color: COLORS.muted, ...pair[theirs] },
              ];
            })}
          />
        );
      })}
    </Columns>
  ));
}
