import { Verdict } from "#components/layout/verdict.tsx";
import { seasonLabel } from "#lib/hockey/season.ts";
import { type Drift, describeDrift } from "#lib/validation/drift.ts";

/** The drift rule on the latest season: a quiet line, until it sounds. */
export function DriftNotice({ drift }: { drift: Drift }) {
  const season = seasonLabel(drift.season);
  if (drift.state !== "alarm") {
    return (
      <p className="mb-6 text-sm text-muted">
        <strong className="font-semibold text-ink">No drift alarm for {season}.</strong>{" "}
        {describeDrift(drift)} The alarm counts slightly different shots and xG from the desk's, so the two
        gaps can differ.
      </p>
    );
  }
  return (
    <div role="alert" className="mb-6 rounded border border-bad p-4">
      <Verdict tone="bad">Drift alarm</Verdict>
      <p className="mt-2 font-serif">
        The model has drifted in {season}. {describeDrift(drift)} Until that settles, say so beside any xG
        total from this season.
      </p>
    </div>
  );
}
