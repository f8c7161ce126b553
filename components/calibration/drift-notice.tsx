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
        {describeDrift(drift)} The alarm always uses xG with shooters and goalies, and counts penalty shots,
        so its gap can differ from the one below.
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
