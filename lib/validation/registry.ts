import type { Study } from "./study.ts";

/** An entry here is computed for every league after publishing, in this order, and served by the API. */
export const STUDIES: readonly Study[] = [
  // Quick ones first.
];
