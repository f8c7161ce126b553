import { sum } from "d3-array";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { Controls } from "#components/controls/controls.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { Credited } from "#components/peers/credited.tsx";
import { ShotFigures, stateLabel } from "#components/peers/shot-figures.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { FEWEST_GOALS } from "#lib/validation/peers/compare-shots.ts";
import { powerPlayFinding } from "#lib/validation/peers/power-play.ts";
import type { PeerShotReport } from "#lib/validation/peers/shot-study.ts";
import { shotFinding } from "#lib/validation/peers/words.ts";
import { choose, chooseShotFile } from "./choice.tsx";

export function shotByShot({
  league,
  read,
  report,
}: {
  league: LeagueId;
  read: QueryReader;
  report: PeerShotReport;
}) {
  const file = chooseShotFile(read, report.comparisons);
  if (!file.chosen) return null;
  const { source, season, states, unscored, rows, found, ours, compared } = file.chosen;
  const state = choose(read, "state", "Strength", states, stateLabel);
  const evidence = report.powerPlay.find((one) => one.source === source && one.season === season);
  return (
    <Credited source={source}>
      <FindingLine finding={shotFinding(file.chosen)} />
      {evidence?.suspect && (
        <Note tone="warn" title="Why 5v5 comes first.">
          Their power-play values tell goals from other shots so well that they may draw on what happened
          afterward, though we cannot see their inputs. {powerPlayFinding(evidence).text} Those shots count in
          the result for all shots too.{" "}
          <Link href={`/${league}/validation/leaks#power-play`} className="link">
            See the evidence
          </Link>
          .
        </Note>
      )}
      <Controls>
        {file.select}
        {state.select}
      </Controls>
      {state.chosen && <ShotFigures comparison={file.chosen} shown={state.chosen} />}
      <Note title="What was counted.">
        Shots are joined on game, second and shooter: {formatNumber(found)} of the file's{" "}
        {formatCount(rows, "row")} are attempts of ours. The scores use regular-season shots at a goalie, of
        which the file has {formatNumber(compared)} of our {formatNumber(ours)}. A strength needs{" "}
        {FEWEST_GOALS} goals to be scored by itself.
        {unscored.length > 0 &&
          ` The ${formatCount(
            sum(unscored, (one) => one.shots),
            "shot",
          )} at ${listWords(unscored.map((one) => one.state))} count only among all shots.`}
        {state.chosen &&
          ` Here the two sides' values correlate at ${formatNumber(state.chosen.correlation, "decimal3")}.`}{" "}
        Our values come from earlier games only; we do not know which games theirs were fitted on.
      </Note>
    </Credited>
  );
}
