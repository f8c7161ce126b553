import type { Query } from "#app/_shared/query.ts";
import { StudyResult } from "#app/_shared/study-result.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Section } from "#components/layout/section.tsx";
import { Credited } from "#components/peers/credited.tsx";
import { PowerPlayFigures } from "#components/peers/power-play-figures.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { FEWEST_GOALS } from "#lib/validation/peers/compare-shots.ts";
import { powerPlayFinding } from "#lib/validation/peers/power-play.ts";
import type { PeerShotReport } from "#lib/validation/peers/shot-study.ts";
import type { StoredStudy } from "#lib/validation/study.ts";
import { choose } from "./choice.tsx";
import { HowToLoad } from "./how-to-load.tsx";

interface Props {
  view: Pick<LeagueView, "league" | "snapshot">;
  query: Query;
  stored: StoredStudy<Pick<PeerShotReport, "powerPlay">>;
}

function Evidence({ query, powerPlay }: Pick<Props, "query"> & Pick<PeerShotReport, "powerPlay">) {
  const { chosen, select } = choose(
    query,
    "shots",
    "File",
    powerPlay.toReversed(),
    (one) => `${one.source}, ${seasonLabel(one.season)}`,
  );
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

/** The leak audit's section on other sites' power-play values. */
export function PowerPlaySection({ view, query, stored }: Props) {
  return (
    <Section
      id="power-play"
      title="The power play"
      lede="A goal ends a minor penalty. So a value that draws on how long the penalty went on to last already knows the result, and will sort power-play shots unusually well. We test other sites' shot files for that pattern, beside our own values."
    >
      {stored.state === "needs" ? (
        <HowToLoad league={view.league} of="shots" />
      ) : (
        <StudyResult view={view} stored={stored}>
          {({ powerPlay }) => <Evidence query={query} powerPlay={powerPlay} />}
        </StudyResult>
      )}
    </Section>
  );
}
