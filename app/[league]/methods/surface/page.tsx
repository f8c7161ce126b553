import { openStudy } from "#app/_shared/open-study.tsx";
import { BehindTheNetWords } from "#components/methods/feature-figures.tsx";
import { shotStudy } from "#lib/validation/methods/shot-study.ts";
import { BLOCKS } from "#lib/xg/logistic/blocks.ts";
import { dangerMap } from "../shared-figures.tsx";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("surface");

export default writeUpPage("surface", text, async ({ view, query }) => ({
  map: await dangerMap(view, query),
  splines: BLOCKS.surface.terms.length,
  bands: BLOCKS.farBands.terms.length,
  behind: (await openStudy(view, shotStudy, ["behind"])).show(({ behind }) => (
    <BehindTheNetWords behind={behind} />
  )),
}));
