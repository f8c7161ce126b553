import { PromiseFigure } from "#components/methods/fan-figures.tsx";
import { countedShots } from "#components/methods/words.ts";
import { dangerMap, openOverallDesk } from "../shared-figures.tsx";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("what-is-xg");

export default writeUpPage("what-is-xg", text, async ({ view, league, read }) => ({
  counted: countedShots(league),
  map: await dangerMap(view, read),
  promise: (await openOverallDesk(view)).show(({ bands }) => <PromiseFigure bands={bands} />),
}));
