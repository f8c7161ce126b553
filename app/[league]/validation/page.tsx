import { Fragment } from "react";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { YARDSTICKS } from "#app/glossary/terms.ts";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { Explainer } from "#components/validation/explainer.tsx";
import { headOf, isOutdated, listStudies } from "#lib/db/studies/queries.ts";
import { findingsOf } from "#lib/site/findings.ts";
import { peerTotalsStudy } from "#lib/validation/peers/totals-study.ts";
import { VALIDATION_PAGES } from "./pages.ts";

export const generateMetadata = leagueTitle("Validation");

export default leaguePage(async ({ view, league }) => {
  const heads = await listStudies(view);
  const findings = findingsOf(heads);
  const outdated = heads.some((head) => isOutdated(view, head));
  const hasPeerTotals = headOf(heads, peerTotalsStudy)?.needs === null;
  const entries = [
    {
      href: `/${league.id}/calibration`,
      label: "Calibration desk",
      question: "Do as many shots go in as it says will?",
      answers: [findings.calibration],
    },
    ...VALIDATION_PAGES.map(({ path, ...page }) => ({
      ...page,
      href: `/${league.id}/validation/${path}`,
      // Other sites are compared twice: shot by shot, and by season totals.
      answers:
        path === "peers" && hasPeerTotals ? [findings.peers, findings[peerTotalsStudy.id]] : [findings[path]],
    })),
  ];
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Should you believe this model?"
        lede="Each answer below is worked out from the games loaded on this site, and changes when they do. Where the model loses, it says so."
      />
      {outdated && (
        <div className="mb-8">
          <Note title="Some answers are due to be worked out again.">
            Games have been added or corrected since.
          </Note>
        </div>
      )}
      <ul className="border-t border-ink">
        {entries.map(({ href, label, question, answers }) => (
          <li key={href} className="grid gap-x-12 gap-y-3 border-b py-6 md:grid-cols-[2fr_3fr]">
            <h2 className="font-serif text-lg font-semibold">
              <Link href={href} className="quiet-link">
                {question}
              </Link>
            </h2>
            <div className="space-y-2">
              {answers.map(
                (finding) =>
                  finding && (
                    <Fragment key={finding.text}>
                      <Verdict tone={finding.tone}>{finding.label}</Verdict>
                      <p className="font-serif">{finding.text}</p>
                    </Fragment>
                  ),
              )}
              <Link href={href} className="text-button block w-fit text-sm">
                See the evidence<span className="sr-only">: {label}</span>
                <span aria-hidden>&nbsp;›</span>
              </Link>
            </div>
          </li>
        ))}
      </ul>
      <Section title="The yardsticks">
        <dl className="grid gap-x-10 gap-y-4 text-sm sm:grid-cols-2 lg:grid-cols-3">
          {YARDSTICKS.map(({ id, name, definition }) => (
            <div key={id}>
              <dt className="font-semibold">{name}</dt>
              <dd className="mt-1 text-muted">{definition}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title="The rules of these tests">
        <Explainer>
          <p>
            Games are scored in the order they were played, each by a model fitted on earlier games only. So
            these pages test the very values that the rest of the site shows.
          </p>
          <p>
            There are two exceptions. A league's first games have nothing before them, so the model is fitted
            on those same games; they are flagged, and left out of every test of xG or of the odds. WAR and
            projections are built on whole seasons, so their tests include them. And the model's settings were
            chosen with some of the published seasons in view, which may flatter those seasons a little.
          </p>
          <p>
            Every study downloads as CSV or JSON:{" "}
            <a href={`/api/v1/${league.id}/studies`} className="link">
              see the list
            </a>
            .
          </p>
        </Explainer>
      </Section>
    </>
  );
});
