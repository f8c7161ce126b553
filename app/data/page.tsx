import type { Metadata } from "next";
import { askedLeague, publishedLeagues } from "#app/_shared/published-leagues.ts";
import type { SearchParams } from "#app/_shared/query.ts";
import { siteOrigin } from "#app/_shared/site-origin.ts";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { SubNav } from "#components/layout/sub-nav.tsx";
import { type Column, columnsOf, SOURCE_COLUMN } from "#lib/format/columns.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { GAME_TABLES, SEASON_TABLES } from "#lib/site/tables/registry.ts";

export const metadata: Metadata = {
  title: "Download the data",
  description: "Shots, events, stints and game logs, as CSV or Parquet.",
};

const FORMATS = { csv: "CSV", parquet: "Parquet" };
const TABLES = [
  ...GAME_TABLES,
  ...SEASON_TABLES.map((table) => ({ ...table, columns: () => columnsOf(table.row) })),
];

export default async function DataPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const published = await publishedLeagues();
  const league = await askedLeague(searchParams);
  const pathOf = (table: string, format: string) => `/api/v1/${league.id}/${table}?format=${format}`;
  const origin = (await siteOrigin())?.origin ?? "";
  const shotsAt = (format: string) => `${origin}${pathOf("shots", format)}`;
  const examples = {
    "Python, with pandas and pyarrow": `import pandas as pd
shots = pd.read_parquet("${shotsAt("parquet")}")
shots.groupby("team")[["goal", "xg_unadjusted"]].sum()`,
    // With `fileEncoding`, R outside a UTF-8 locale stops reading at the first accent.
    R: `address <- "${shotsAt("csv")}"
shots <- read.csv(address, encoding = "UTF-8")
aggregate(cbind(goal, xg_unadjusted) ~ team, shots, sum)`,
  };
  return (
    <>
      <PageHeader
        eyebrow="Data"
        title="Download the data"
        lede={`Each link gives the latest ${league.name} season in one file. Add &season=2023-24 to its address for another, or &season=all for every season of shots, events, stints or game logs.`}
      >
        {published.length > 1 && (
          <SubNav
            label="League of the data"
            items={published.map(({ id }) => ({
              href: `/data?league=${id}`,
              label: LEAGUES[id].name,
              current: id === league.id,
            }))}
          />
        )}
      </PageHeader>
      <Section
        title="The tables"
        lede="Game logs hold the regular season; add &type=all for the playoffs too. Season totals download from each leaderboard."
      >
        <ul className="divide-y">
          {TABLES.map(({ name, summary, columns }) => (
            <li key={name} id={name} className="py-4 first:pt-0">
              <div className="flex flex-wrap items-baseline gap-x-5">
                <h3 className="mr-auto font-mono font-semibold">{name}</h3>
                {Object.entries(FORMATS).map(([format, label]) => (
                  <a
                    key={format}
                    href={pathOf(name, format)}
                    aria-label={`${name} as ${label}`}
                    className="text-button text-sm"
                  >
                    {label}
                  </a>
                ))}
              </div>
              <p className="font-serif">{summary}.</p>
              <ColumnList columns={columns(league)} />
            </li>
          ))}
        </ul>
      </Section>
      <Section title="In three lines" lede="Each team's goals beside its expected goals.">
        <Columns>
          {Object.entries(examples).map(([language, code]) => (
            <div key={language}>
              <h3 className="mb-2 text-sm font-semibold">{language}</h3>
              <pre className="rounded bg-wash p-4 text-xs leading-relaxed whitespace-pre-wrap wrap-anywhere">
                {code}
              </pre>
            </div>
          ))}
        </Columns>
      </Section>
    </>
  );
}

function ColumnList({ columns }: { columns: Column[] }) {
  return (
    <details className="mt-1 text-sm">
      <summary className="disclosure">Columns</summary>
      <dl className="mt-2 columns-xs gap-10">
        {[...columns, SOURCE_COLUMN].map(({ name, type, meaning }) => (
          <div key={name} className="break-inside-avoid pb-2.5">
            <dt>
              <code className="font-semibold">{name}</code>{" "}
              <small className="text-xs text-muted">{type}</small>
            </dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
