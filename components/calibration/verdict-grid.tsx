import { groups } from "d3-array";
import { Link } from "#components/layout/link.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { ScrollRegion } from "#components/table/scroll-region.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { STRENGTH_LABELS, STRENGTHS } from "#lib/hockey/strength.ts";
import type { Total } from "#lib/validation/calibration/study.ts";
import { verdictOf } from "#lib/validation/calibration/verdict.ts";
import { periodWords } from "#lib/validation/calibration/words.ts";
import { type DeskChoice, deskHref } from "./desk-link.ts";

/** Every season and strength of one variant, each a link to its own desk. */
export function VerdictGrid({ choice, totals }: { choice: DeskChoice; totals: readonly Total[] }) {
  const own = totals.filter(({ variant }) => variant === choice.variant);
  const strengths = STRENGTHS.filter((strength) => own.some((total) => total.strength === strength));
  return (
    <ScrollRegion label="Verdicts by season and strength">
      <table className="data-table">
        <thead>
          <tr>
            <th scope="col">Season</th>
            {strengths.map((strength) => (
              <th key={strength} scope="col" data-text>
                {STRENGTH_LABELS[strength]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups(own, ({ season }) => season)
            .reverse()
            .map(([season, row]) => (
              <tr key={season ?? "all"} data-highlight={season === choice.season || undefined}>
                <th scope="row" className="first-letter:uppercase">
                  {periodWords(season)}
                </th>
                {strengths.map((strength) => {
                  const total = row.find((one) => one.strength === strength);
                  return (
                    <td key={strength} data-text>
                      {total ? <Cell total={total} href={deskHref({ ...choice, season, strength })} /> : "–"}
                    </td>
                  );
                })}
              </tr>
            ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}

function Cell({ total, href }: { total: Total; href: string }) {
  const { tone, label } = verdictOf(total);
  return (
    <Link href={href} className="inline-flex items-center gap-2">
      <span className="w-14 text-right">{formatNumber(total.gap.value, "signedPercent1")}</span>
      <Verdict tone={tone}>{label}</Verdict>
    </Link>
  );
}
