import { BLOCKS } from "#lib/xg/logistic/blocks.ts";
import { behindTheNet, dangerMap } from "../shared-figures.tsx";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("surface");

export default writeUpPage("surface", text, async ({ view, read }) => ({
  map: await dangerMap(view, read),
  splines: BLOCKS.surface.terms.length,
  bands: BLOCKS.farBands.terms.length,
  behind: await behindTheNet(view),
}));
