import { greatest } from "d3-array";
import { ScatterFigure } from "#components/figure/chart-figures.tsx";
import { playerHref, teamHref } from "#components/layout/addresses.ts";
import { Note } from "#components/layout/note.tsx";
import { Columns } from "#components/layout/section.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import type { Agreement } from "#lib/validation/peers/agreement.ts";
import { agreementFinding, factsDisagree, MEASURE_NAMES, ROW_NOUNS } from "#lib/validation/peers/words.ts";
import { OURS } from "./sides.ts";

/** Players who get a name: those furthest from agreement. */
const LABELLED = 6;

export function AgreementFigures({
  league,
  id,
  agreement,
}: {
  league: LeagueId;
  id: string;
  agreement: Agreement;
}) {
  const { source, kind, season, strength, compared, minutes, measures, cuts } = agreement;
  const [{ measure }] = measures;
  const isTeams = kind === "teams";
  const per = isTeams ? "per game" : "per 60";
  const unit = measure === "gsax" ? MEASURE_NAMES.gsax : `${MEASURE_NAMES[measure]} ${per}`;
  const scope = `${STRENGTH_LABELS[strength].toLowerCase()}, ${seasonLabel(season)}`;
  const finding = agreementFinding(agreement);
  const gap = ({ ours, theirs }: Agreement["points"][number]) => Math.abs(ours - theirs);
  const points = agreement.points.toSorted((a, b) => gap(b) - gap(a));
  const widest = greatest(points, gap);
  const format = measure === "gsax" ? "signed1" : "decimal2";
  return (
    <>
      {factsDisagree(agreement) && (
        <Note tone="warn" title="The plain counts disagree.">
          Goals and shots should be nearly the same on any site. This file may be of another season or
          strength than it was imported as, or adjusted for score, so read its xG with care.
        </Note>
      )}
      <Columns>
        {widest && (
          <ScatterFigure
            id={id}
            title={`${unit}: we differ most on ${widest.name}`}
            subtitle={`${finding.text} Unadjusted xG; ${scope}.`}
            aside={<Verdict tone={finding.tone}>{finding.label}</Verdict>}
            label={`${unit}, ours against that of ${source}`}
            height={380}
            diagonal="The same"
            x={{ label: source, format }}
            y={{ label: OURS.label, format }}
            series={[
              {
                label: unit,
                color: OURS.color,
                points: points.map(({ id, name, ours, theirs }, at) => ({
                  x: theirs,
                  y: ours,
                  name,
                  ...((isTeams || at < LABELLED) && { label: name }),
                  href: (isTeams ? teamHref : playerHref)(
                    league,
                    isTeams ? name : id,
                    `season=${seasonLabel(season)}`,
                  ),
                })),
              },
            ]}
          />
        )}
        <div className="min-w-0 space-y-4">
          <DataTable
            id={id}
            label={`${formatCount(compared, ROW_NOUNS[kind])} as counted by Slotline and by ${source}; ${scope}`}
            columns={[
              { id: "name", label: "Measure" },
              {
                id: "ours",
                label: "Ours",
                format: "integer",
                definition: "Added up over everyone compared.",
              },
              { id: "theirs", label: "Theirs", format: "integer" },
              {
                id: "totals",
                label: "r, totals",
                format: "decimal3",
                definition: "The correlation of season totals. Playing time alone makes it high.",
              },
              {
                id: "rates",
                label: `r, ${per}`,
                format: "decimal3",
                definition: `The correlation of rates${minutes > 0 ? `, for those with ${minutes} minutes or more` : ""}.`,
              },
            ]}
            rows={measures.map(({ measure, rates, ...rest }) => ({
              name: MEASURE_NAMES[measure],
              rates: rates?.value,
              ...rest,
            }))}
          />
          {cuts.length > 1 && (
            <Note title="What the cut-off does.">
              {MEASURE_NAMES[measure]} per 60 correlates at{" "}
              {listWords(
                cuts.map(
                  ({ minutes, count, correlation }) =>
                    `${formatNumber(correlation, "decimal3")} ${minutes === 0 ? "over all" : `from ${minutes} minutes`} (${formatCount(count, ROW_NOUNS[kind])})`,
                ),
              )}
              .
            </Note>
          )}
        </div>
      </Columns>
    </>
  );
}
