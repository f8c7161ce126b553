import { type BioRow, replaceBios } from "#lib/db/imports/write.ts";
import type { Writer } from "#lib/db/transaction.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { type ArchivedLeagueFile, leagueFilePath, leagueFolder, store } from "#lib/feeds/archive.ts";
import { type SetAsideFile, unlessRefused } from "#lib/feeds/errors.ts";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { isFormat, isSchedule } from "#lib/feeds/season-files.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { importSeasonPlans } from "./import-season-plans.ts";

/** Bios that name no season count from before every game. */
const ANY_SEASON = 0;

function archivedBios(root: string, league: LeagueId, setAside: SetAsideFile[]): BioRow[] {
  const adapter = adapterOf(league);
  const rows = new Map<string, BioRow>();
  for (const entry of leagueFolder(root, league)) {
    if (entry.kind !== "league" || entry.name === adapter.calendar || isSchedule(entry) || isFormat(entry))
      continue;
    const season = entry.season ?? ANY_SEASON;
    const bios = unlessRefused(
      () => adapter.readBios(new FeedFile(entry.path)),
      (cause) => setAside.push({ path: entry.path, league, cause }),
    );
    for (const bio of bios ?? []) rows.set(`${bio.playerId} ${season}`, { ...bio, league, season });
  }
  return [...rows.values()];
}

/** Archives bios, calendars, schedules and formats, then makes what is stored of them agree with the archive. */
export async function importLeagueFiles(
  tx: Writer,
  root: string,
  files: readonly ArchivedLeagueFile[],
): Promise<{ revised: LeagueId[]; setAside: SetAsideFile[] }> {
  const newest = new Map(files.map((file) => [leagueFilePath(root, file), file.path]));
  for (const [target, source] of newest) store(target, new FeedFile(source));

  const revised: LeagueId[] = [];
  const setAside: SetAsideFile[] = [];
  for (const league of new Set(files.map((file) => file.league))) {
    if (await replaceBios(tx, league, archivedBios(root, league, setAside))) revised.push(league);
    setAside.push(...(await importSeasonPlans(tx, root, league)));
  }
  return { revised, setAside };
}
