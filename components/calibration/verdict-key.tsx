import { Section } from "#components/layout/section.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { formatNumber } from "#lib/format/format.ts";
import {
  FEWEST_GOALS_FOR_OFF,
  FINE_WITHIN,
  SMALL_SAMPLE,
  type Standing,
  WORTH_A_WARNING,
} from "#lib/validation/calibration/judge.ts";
import { BADGES } from "#lib/validation/calibration/verdict.ts";

const [FINE, WARNING] = [FINE_WITHIN, WORTH_A_WARNING].map((share) => formatNumber(share, "percent0"));

const MEANINGS: Record<Standing, string> = {
  fine: `There are enough shots to be 95% sure that xG is within ${FINE} of the true total.`,
  fine_in_total: `The total is fine, but one group of shots, such as the very best chances, is out by more than ${FINE}. Print totals, and be careful with single shots of that kind.`,
  off: `Goals and xG are more than ${WARNING} apart, which is too much to be luck. If you print it, say which way it runs.`,
  lean: "By itself, xG looks high or low here. But among this many checks, a few such gaps turn up by chance.",
  no_clear_fault: `Luck explains the gap, but the true one could still be more than ${FINE}. A wider view, such as all seasons, may settle it.`,
  too_few: `There are under ${formatNumber(SMALL_SAMPLE.shots)} shots, worth under ${SMALL_SAMPLE.xg} xG. They say little either way.`,
};

export function VerdictKey() {
  return (
    <Section id="verdicts" title="What the verdicts mean">
      <dl className="grid gap-x-8 gap-y-5 sm:grid-cols-2 lg:grid-cols-3">
        {Object.entries(BADGES).map(([standing, { tone, label }]) => (
          <div key={label}>
            <dt>
              <Verdict tone={tone}>{label}</Verdict>
            </dt>
            <dd className="mt-2 text-sm text-muted">{MEANINGS[standing as Standing]}</dd>
          </div>
        ))}
      </dl>
      <Explainer>
        <p>
          A model is calibrated when shots that it rates at 10% go in one time in ten. A verdict speaks for
          the league's shots of that kind, taken together. One team or player can still score well above or
          below xG, through skill or luck.
        </p>
        <p>
          Playoffs count. Empty-net attempts, penalty shots, attempts with no location and the league's first
          games, which the model learned from, are left out.
        </p>
        <p>
          Check enough slices and a few will look wrong by luck, so the bar for “off” rises with the number
          checked (Bonferroni's rule, at 5%). A season's total shares its test with the other seasons and
          strengths. The same shots always get the same verdict. A small sample can be off too, but only with{" "}
          {FEWEST_GOALS_FOR_OFF} goals, scored or expected.
        </p>
      </Explainer>
    </Section>
  );
}
