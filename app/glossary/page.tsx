import type { Metadata } from "next";
import { askedLeague } from "#app/_shared/published-leagues.ts";
import type { SearchParams } from "#app/_shared/query.ts";
import { PageHeader } from "#components/layout/page-header.tsx";
import { catalogue } from "#lib/boards/catalogue.ts";
import { METRIC_GROUPS } from "#lib/boards/metric.ts";
import { ideas, type Term, YARDSTICKS } from "./terms.ts";

export const metadata: Metadata = {
  title: "Glossary",
  description: "Every statistic on the site, in a sentence.",
};

export default async function Glossary({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const league = await askedLeague(searchParams);
  const metrics = catalogue(league);
  const chapters = [
    { id: "ideas", title: "The ideas", terms: ideas(league) },
    { id: "yardsticks", title: "Judging a model", terms: YARDSTICKS },
    ...Object.entries(METRIC_GROUPS).map(([id, title]) => ({
      id,
      title,
      terms: metrics.filter(({ group }) => group === id),
    })),
  ].filter(({ terms }) => terms.length > 0);
  return (
    <>
      <PageHeader
        eyebrow="Glossary"
        title="Every number, in a sentence"
        lede={`What each statistic counts and how it is worked out, worded for ${league.name} games.`}
      />
      <div className="grid grid-cols-1 gap-x-14 gap-y-8 lg:grid-cols-[13rem_1fr]">
        <nav aria-label="Glossary chapters">
          <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm lg:sticky lg:top-6 lg:flex-col">
            {chapters.map(({ id, title }) => (
              <li key={id}>
                <a href={`#chapter-${id}`} className="text-button justify-start">
                  {title}
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <div className="space-y-12">
          {chapters.map(({ id, title, terms }) => (
            <section key={id} id={`chapter-${id}`} className="border-t border-ink pt-3">
              <h2 className="mb-2 font-serif text-xl font-semibold tracking-tight">{title}</h2>
              <dl className="divide-y">{terms.map(entry)}</dl>
            </section>
          ))}
        </div>
      </div>
    </>
  );
}

function entry({ id, name, label, definition, formula }: Term) {
  return (
    <div key={id} id={id} className="glossary-entry">
      <dt>
        {name} {label && label !== name && <small>{label}</small>}
      </dt>
      <dd>
        {definition} {formula && <small>{formula}</small>}
      </dd>
    </div>
  );
}
