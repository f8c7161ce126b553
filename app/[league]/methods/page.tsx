import { groups } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { hasShifts } from "#app/_shared/published-leagues.ts";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { offeredWriteUps } from "#components/methods/write-ups.ts";
import { formatDate } from "#lib/format/format.ts";

export const generateMetadata = leagueTitle("Methods", "How every number on the site is made.");

export default leaguePage(({ view: { snapshot }, league }) => {
  const entries = [
    ...offeredWriteUps(hasShifts(snapshot)).map((one) => ({
      ...one,
      href: `/${league.id}/methods/${one.path}`,
    })),
    ...[
      {
        label: "Calibration",
        href: `/${league.id}/calibration`,
        lede: "Whether goals came as often as xG said, slice by slice.",
      },
      {
        label: "Validation",
        href: `/${league.id}/validation`,
        lede: "Tests against rival models, other sites and the future.",
      },
      {
        label: "Glossary",
        href: `/glossary?league=${league.id}`,
        lede: "Every column of every table, with its formula.",
      },
    ].map((entry) => ({ ...entry, group: "Elsewhere" })),
  ];
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} methods`}
        title="How the numbers are made"
        lede={`Every setting on these pages is read from model ${snapshot.releaseName}, and every result is computed from the games loaded here, through ${formatDate(snapshot.lastGameDate)}.`}
      />
      {groups(entries, ({ group }) => group).map(([group, own]) => (
        <section
          key={group}
          className="grid gap-x-10 gap-y-3 border-t pt-4 pb-8 first-of-type:border-ink lg:grid-cols-[13rem_1fr]"
        >
          <h2 className="eyebrow lg:pt-1.5">{group}</h2>
          <ul className="grid gap-x-10 gap-y-5 sm:grid-cols-2 lg:grid-cols-3">
            {own.map(({ href, label, lede }) => (
              <li key={href}>
                <Link href={href} className="quiet-link font-serif text-lg font-semibold text-accent">
                  {label}
                </Link>
                <p className="mt-1 text-sm text-muted">{lede}</p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
});
