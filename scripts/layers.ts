// Which folder may import which. Biome finds import circles, and knip unused exports.

/** The folders of `lib`. Each imports only from those before it. */
const LIB = [
  ...["stats", "format", "hockey", "feeds", "sim", "xg", "ekf", "walk"],
  ...["totals", "ratings", "forecasts", "boards", "validation", "db", "site"],
];

const IO = /^(node:(fs|https?|net|child_process)|pg|drizzle-orm)(\/|$)/;

/** A file that matches the first pattern may not import what matches the second. */
const BANS: [from: RegExp, to: RegExp, reason: string][] = [
  ...LIB.map((folder, at): (typeof BANS)[number] => [
    new RegExp(`^lib/${folder}/`),
    new RegExp(`^(app|components|workers)/|^lib/(?!(${LIB.slice(0, at + 1).join("|")})/)`),
    "a folder of lib imports only from those before it",
  ]),
  [new RegExp(`^lib/(?!(${LIB.join("|")})/)`), /^/, "a new folder of lib needs a place among the layers"],
  [/^lib\/(?!feeds\/|db\/)/, IO, "in lib, only feeds and db do I/O"],
  [/^components\//, /^(lib\/(db|feeds)|workers|app)\//, "components draw what they are given"],
  [/^app\//, /^(workers|lib\/feeds)\/|^lib\/db\/.*\/write[^/]*$/, "the site only reads"],
  [/^workers\//, /^(app|components)\//, "the worker and the site share only the database"],
];

/** Why `file` may not import `target`, if it may not. Both are paths from the root, or a package's name. */
export function importBan(file: string, target: string): string | undefined {
  return BANS.find(([from, to]) => from.test(file) && to.test(target))?.[2];
}
