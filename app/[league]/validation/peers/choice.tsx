import type { QueryReader } from "#app/_shared/query-reader.ts";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { words } from "#lib/hockey/peers/text.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";

/** One of several tables, kept in the URL under `name`; the first by default. No list is drawn for one alone. */
export function choose<Item>(
  read: QueryReader,
  name: string,
  label: string,
  items: readonly Item[],
  labelOf: (item: Item) => string,
) {
  const options = items.map((item) => ({ label: labelOf(item), value: words(labelOf(item)).join("-") }));
  const asked = read.find(
    name,
    options,
    ({ value }) => value,
    "is not among the other sites' figures loaded here",
  );
  const at = asked ? options.indexOf(asked) : 0;
  return {
    chosen: items.at(at),
    select: options.length > 1 && (
      <UrlSelect name={name} label={label} value={options[at].value} options={options} wide />
    ),
  };
}

/** One of the loaded shot files; the latest by default. */
export function chooseShotFile<File extends { source: string; season: Season }>(
  read: QueryReader,
  files: readonly File[],
) {
  return choose(
    read,
    "shots",
    "File",
    files.toReversed(),
    (one) => `${one.source}, ${seasonLabel(one.season)}`,
  );
}
