import type { QueryReader } from "#app/_shared/query-reader.ts";
import { Controls } from "#components/controls/controls.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Credited } from "#components/peers/credited.tsx";
import { PowerPlayFigures } from "#components/peers/power-play-figures.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { FEWEST_GOALS } from "#lib/validation/peers/compare-shots.ts";
import { powerPlayFinding } from "#lib/validation/peers/power-play.ts";
import type { PeerShotReport } from "#lib/validation/peers/shot-study.ts";
import { chooseShotFile } from "./choice.tsx";

/** The leak audit's evidence on other sites' power-play values. */
export function powerPlayAudit({
  read,
  powerPlay,
}: { read: QueryReader } & Pick<PeerShotReport, "powerPlay">) {
  const { chosen, select } = chooseShotFile(read, powerPlay);
  if (!chosen) {
    return (
      <EmptyState title="Too few shots to say">
        It needs a shot file that shares {FEWEST_GOALS} goals with ours at 5v4, and as many at 5v5.
      </EmptyState>
    );
  }
  return (
    <Credited source={chosen.source}>
      {select && <Controls>{select}</Controls>}
      <FindingLine finding={powerPlayFinding(chosen)} />
      <PowerPlayFigures evidence={chosen} />
      {chosen.suspect && (
        <Explainer>
          <p>
            This is an observation about one copy of one file. We cannot see the inputs behind it, and its
            authors may know something about these shots that we do not. An input that read when the penalty
            ended would leave the same pattern, so we judge ourselves against this file at 5v5, and show the
            other strengths as they are.
          </p>
        </Explainer>
      )}
    </Credited>
  );
}
