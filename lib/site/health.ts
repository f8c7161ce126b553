import type { Status } from "#lib/db/operations/status.ts";
import { formatCount } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { runTitle } from "./status-words.ts";

export interface Health {
  /** `attention` is amber: the site is serving, and its operator has something to look at. */
  status: "ok" | "attention";
  /** Fit for the public: they name no path and quote no error. */
  problems: string[];
}

/**
 * The state that `slotline status`, `/status` and `/api/health` all show.
 * A stopped worker is no problem: a site may be run without one.
 */
export function healthOf({ failures, leagues, feeds, setAside, archive }: Status): Health {
  const [waiting, missing] = [archive?.waiting.total ?? 0, archive?.missing.total ?? 0];
  const are = (count: number, noun: string) => `${formatCount(count, noun)} ${count === 1 ? "is" : "are"}`;
  const problems = [
    ...failures.map((run) => `${runTitle(run)} ${run.outcome === "failed" ? "failed" : "was interrupted"}`),
    ...leagues
      .filter(({ drift }) => drift.state === "alarm")
      .map(({ league }) => `the ${LEAGUES[league].name} model has drifted`),
    ...feeds
      .filter(({ skipped, problems }) => !skipped && problems.recent > 0)
      .map(({ league }) => `some ${LEAGUES[league].name} data could not be fetched`),
    setAside.total > 0 && `${are(setAside.total, "file")} set aside`,
    waiting > 0 && `${are(waiting, "game")} waiting for a file`,
    missing > 0 && `${are(missing, "game")} missing from the archive, so a backup would be incomplete`,
  ].filter((problem) => problem !== false);
  return { status: problems.length > 0 ? "attention" : "ok", problems };
}
