import type { Query } from "#app/_shared/query.ts";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { words } from "#lib/hockey/peers/text.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";

/** One of several tables, kept in the URL under `name`; the first by default. No list is drawn for one alone. */
export function choose<Item>(
  query: Query,
  name: string,
  label: string,
  items: readonly Item[],
  labelOf: (item: Item) => string,
) {
  const options = items.map((item) => ({ label: labelOf(item), value: words(labelOf(item)).join("-") }));
  const at = Math.max(
    0,
    options.findIndex(({ value }) => value === query[name]),
  );
  return {
    chosen: items.at(at),
    select: options.length > 1 && (
      <UrlSelect name={name} label={label} value={options[at].value} options={options} wide />
    ),
  };
}

/** One of the loaded shot files; the latest by default. */
export function chooseShotFile<File extends { source: string; season: Season }>(
  query: Query,
  files: readonly File[],
) {
  return choose(
    query,
    "shots",
    "File",
    files.toReversed(),
    (one) => `${one.source}, ${seasonLabel(one.season)}`,
  );
}
