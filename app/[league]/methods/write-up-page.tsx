import type { MDXContent } from "mdx/types";
import type { ReactNode } from "react";
import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { hasShifts } from "#app/_shared/published-leagues.ts";
import { StudyResult } from "#app/_shared/study-result.tsx";
import { WriteUpLayout } from "#components/methods/write-up-layout.tsx";
import { offeredWriteUps, type WriteUpPath, writeUpAt } from "#components/methods/write-ups.ts";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import type { LeagueView } from "#lib/db/published.ts";
import { queryStudy } from "#lib/db/queries/studies.ts";
import type { Study } from "#lib/validation/study.ts";

type Values = Record<string, unknown>;

export function writeUpTitle(path: WriteUpPath) {
  const { title, lede } = writeUpAt(path);
  return leagueTitle(title, lede);
}

/** MDX is not type-checked, and would print a value that it was never given as a hole in a sentence. */
function strictly(path: WriteUpPath, values: Values): Values {
  return new Proxy(values, {
    get(given, name: string) {
      if (name in given || name === "components") return given[name];
      throw new Error(`The write-up "${path}" uses props.${name}, which its page does not give`);
    },
  });
}

/** Makes a write-up's page from its text and the values, sentences and figures that the text sets in. */
export function writeUpPage(
  path: WriteUpPath,
  text: MDXContent,
  load: (context: PageContext) => Promise<Values>,
) {
  return leaguePage(async (context) => (
    <WriteUpLayout
      league={context.league}
      writeUp={writeUpAt(path)}
      offered={offeredWriteUps(hasShifts(context.view.snapshot))}
      body={text(strictly(path, await load(context)))}
    />
  ));
}

/** Some fields of a study, for a text to draw from in several places. */
export async function openStudy<
  Report extends object,
  Field extends keyof Report & string = keyof Report & string,
>(view: LeagueView, study: Study<Report>, fields?: readonly Field[]) {
  const stored = await queryStudy(view, study, fields);
  const report = stored.state === "ready" ? stored.report : undefined;
  return {
    report,
    /** What `draw` makes of the report, or why there is none. */
    show: (draw: (report: Pick<Report, Field>) => ReactNode) => (
      <StudyResult view={view} stored={stored}>
        {draw}
      </StudyResult>
    ),
    /** Links to its tables, given as what each holds by name. */
    downloads(tables: Record<string, string>) {
      const paths = Object.entries(tables).map(([name, label]) => [`${study.id}/${name}`, label]);
      return (
        <div>{report && <StudyDownloads league={view.league.id} tables={Object.fromEntries(paths)} />}</div>
      );
    },
  };
}
