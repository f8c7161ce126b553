// Times the simulation of an NHL season. Run: npx tsx bench/odds.ts
import { simulateSeason } from "#lib/forecasts/season/simulate.ts";
import { scheduleAsOf } from "#lib/hockey/fixture.ts";
import { playedSeason } from "#tests/odds/support.ts";

const TARGET_SECONDS = 0.5;

const { schedule, league, beliefs } = playedSeason("nhl", 2023);

/** Processor time, which other work on the machine disturbs least. */
function time(days: string[]) {
  const started = process.cpuUsage();
  for (const day of days) simulateSeason(scheduleAsOf(schedule, day), league, beliefs);
  const { user, system } = process.cpuUsage(started);
  return { seconds: (user + system) / 1e6 };
}

const first = time(["2023-01-01"]);
console.table({
  "10,000 seasons from opening night, in a new process": first,
  "Every day of the regular season": time([...new Set(schedule.games.map(({ date }) => date))]),
  "Opening night again": time(["2023-01-01"]),
  "The playoffs alone": time(["2025-01-01"]),
});
if (first.seconds > TARGET_SECONDS) throw new Error(`Opening night took more than ${TARGET_SECONDS} s`);
