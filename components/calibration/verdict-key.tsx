import { Section } from "#components/layout/section.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { formatNumber } from "#lib/metrics/format.ts";
import { FINE_WITHIN, WORTH_A_WARNING } from "#lib/validation/calibration/judge.ts";
import { LEAN_WORDS, STANDING_WORDS } from "#lib/validation/calibration/words.ts";

const [FINE, WARNING] = [FINE_WITHIN, WORTH_A_WARNING].map((share) => formatNumber(share, "percent0"));

const MEANINGS = [
  {
    tone: "good",
    label: STANDING_WORDS.fine,
    text: `There are enough shots to be 95% sure that xG is within ${FINE} of the true total.`,
  },
  {
    tone: "warn",
    label: "Fine in total",
    text: `The total is fine, but shots of one range of values miss by more than ${FINE}. Print sums, and be careful with single shots in that range.`,
  },
  {
    tone: "bad",
    label: STANDING_WORDS.off,
    text: `Goals and xG are more than ${WARNING} apart, and further than luck would put any of the slices checked alongside. If you print it, say which way it runs.`,
  },
  {
    tone: "neutral",
    label: LEAN_WORDS,
    text: "By itself the gap looks real, but among this many checks a few such gaps turn up by chance.",
  },
  {
    tone: "neutral",
    label: STANDING_WORDS.unsure,
    text: "No fault has been shown, and none has been ruled out. A wider view, such as all seasons, may settle it.",
  },
] as const;

export function VerdictKey() {
  return (
    <Section id="verdicts" title="What the verdicts mean">
      <dl className="grid gap-x-8 gap-y-5 sm:grid-cols-2 lg:grid-cols-5">
        {MEANINGS.map(({ tone, label, text }) => (
          <div key={label}>
            <dt>
              <Verdict tone={tone}>{label}</Verdict>
            </dt>
            <dd className="mt-2 text-sm text-muted">{text}</dd>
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
          games, which the model was fitted on, are left out. To be called off, a slice must pass a 5% test
          divided among all the slices of its view (Bonferroni's rule); a season's total at one strength
          shares its test with the other seasons and strengths.
        </p>
      </Explainer>
    </Section>
  );
}
