import type { MDXContent } from "mdx/types";
import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { hasShifts } from "#app/_shared/published-leagues.ts";
import { WriteUpLayout } from "#components/methods/write-up-layout.tsx";
import { offeredWriteUps, type WriteUpPath, writeUpAt } from "#components/methods/write-ups.ts";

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
