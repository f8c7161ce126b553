import type { Adapter } from "../adapter.ts";
import { expectWhole } from "../whole-game.ts";
import { hockeyTechFetchPlan } from "./fetch-plan.ts";
import { parseHockeyTechGame } from "./game.ts";
import { parseHockeyTechRoster } from "./roster.ts";
import { parseHockeyTechSchedule } from "./schedule.ts";
import type { Client } from "./schema.ts";
import { CALENDAR, parseHockeyTechSeasons } from "./seasons.ts";
import { parseHockeyTechShifts } from "./shifts.ts";
import { parseHockeyTechSummary } from "./summary.ts";

export const hockeyTechAdapter = (league: Client): Adapter => ({
  calendar: CALENDAR,
  gameParts: ["summary.json", "pbp.json"],
  readGame(read, calendar) {
    const summary = read("summary.json", (file) =>
      parseHockeyTechSummary(league, file.json, calendar ? parseHockeyTechSeasons(calendar.json) : undefined),
    );
    return read("pbp.json", (file) => expectWhole(parseHockeyTechGame(file.json, summary)));
  },
  shiftFormats: [{ "shifts.json": (file, game) => parseHockeyTechShifts(file.json, game) }],
  readBios: (file) => parseHockeyTechRoster(file.json).bios,
  readFixtures: (file, calendar) =>
    parseHockeyTechSchedule(league, file.json, calendar ? parseHockeyTechSeasons(calendar.json) : undefined),
  fetchPlan: (settings) => hockeyTechFetchPlan(league, settings),
});
