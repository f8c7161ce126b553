import prettyMilliseconds from "pretty-ms";
import type { ProgressReport, Run } from "#lib/db/operations/queries.ts";
import { formatNumber } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";

/** "1,200 of 6,400, about 20 seconds left" */
export function describeProgress({ done, total, secondsLeft }: ProgressReport): string {
  const count = `${formatNumber(done)} of ${formatNumber(total)}`;
  if (secondsLeft === null || done >= total) return count;
  const left = prettyMilliseconds(Math.ceil(secondsLeft) * 1000, { verbose: true, unitCount: 2 });
  return `${count}, about ${left} left`;
}

export function runTitle({ job, league }: Run): string {
  return league ? `${job} (${LEAGUES[league].name})` : job;
}

/** A file and its fault as a public page may tell them. */
export function forReaders({ path, cause }: { path: string; cause: string }) {
  const name = fileName(path);
  return { name, cause: withoutFolders(cause.replaceAll(path, () => name)) };
}

function fileName(path: string): string {
  return path.replace(/^.*[\\/]/s, "");
}

/** A system error quotes the path that it failed on. */
function withoutFolders(text: string): string {
  return text.replace(/'(?:[A-Z]:)?[\\/][^']*[\\/]/g, "'").replace(/(?<=^|[\s("])\/\S*\//g, "");
}
