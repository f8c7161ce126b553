import { statSync } from "node:fs";
import { group, sort } from "d3-array";
import { replaceSeasonPlans } from "#lib/db/fixtures/write.ts";
import type { Writer } from "#lib/db/transaction.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { leagueFolder } from "#lib/feeds/archive.ts";
import { type SetAsideFile, unlessRefused } from "#lib/feeds/errors.ts";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { isFormat, isSchedule, parseFormatFile } from "#lib/feeds/season-files.ts";
import type { Fixture, SeasonPlan } from "#lib/hockey/fixture.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";

/** Makes a league's stored schedules and formats those of the archive. Returns the files that could not be read. */
export async function importSeasonPlans(tx: Writer, root: string, league: LeagueId): Promise<SetAsideFile[]> {
  const adapter = adapterOf(league);
  const files = [...leagueFolder(root, league)].filter((file) => file.kind === "league");
  const calendarPath = files.find(({ name }) => name === adapter.calendar)?.path;
  const calendar = calendarPath ? new FeedFile(calendarPath) : null;
  const setAside: SetAsideFile[] = [];
  const read = <T>(path: string, parse: (file: FeedFile) => T[]) =>
    unlessRefused(
      () => parse(new FeedFile(path)),
      (cause) => setAside.push({ path, league, cause }),
    ) ?? [];

  // The file imported last has the last word on a game. One that lists a moved game twice means its later date.
  const fixtures = new Map<number, Fixture>();
  for (const { path } of sort(files.filter(isSchedule), ({ path }) => statSync(path).mtimeMs)) {
    const listed = read(path, (file) => adapter.readFixtures(file, calendar));
    const inOrder = sort(
      listed,
      ({ status }) => status !== "postponed",
      ({ date }) => date,
    );
    for (const fixture of inOrder) fixtures.set(fixture.id, fixture);
  }

  const plans = new Map<Season, SeasonPlan>();
  for (const [season, own] of group(
    sort(fixtures.values(), ({ id }) => id),
    ({ season }) => season,
  ))
    plans.set(season, { fixtures: own, format: null });
  for (const { season, format } of files
    .filter(isFormat)
    .flatMap(({ path }) => read(path, (file) => [parseFormatFile(file)])))
    plans.set(season, { fixtures: plans.get(season)?.fixtures ?? [], format });
  await replaceSeasonPlans(tx, league, plans);
  return setAside;
}
