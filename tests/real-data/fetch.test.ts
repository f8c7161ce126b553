import { join } from "node:path";
import { expect, test } from "vitest";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { clockSeconds } from "#lib/feeds/fields.ts";
import { identifyShiftReport, parseShiftReport } from "#lib/feeds/nhl/shift-report.ts";
import { freshSite, morningOf } from "#tests/fetch/support.ts";
import { describeRealData, REAL_DATA, realJson, realText } from "#tests/support/real-data.ts";

describeRealData("recorded replies", () => {
  const site = freshSite();

  test.each([
    ["home", "TH020500.HTM"],
    ["away", "TV020500.HTM"],
  ])("the %s report's shifts add up to each player's printed ice time", (side, name) => {
    const file = new FeedFile(join(REAL_DATA, `replies/nhl/${name}.gz`));
    expect(identifyShiftReport(file)).toMatchObject({ gameId: 2024020500, part: `${side}-shifts.htm` });
    const roster = Array.from({ length: 100 }, (_, sweater) => ({ side, sweater, playerId: sweater }));
    const played = new Map();
    for (const { playerId, start, end } of parseShiftReport(
      file,
      { id: 2024020500, [side]: { id: 1 }, roster },
      side,
    ).rows) {
      played.set(playerId, (played.get(playerId) ?? 0) + end - start);
    }
    const totals = /playerHeading[^>]*>(\d+) .*?>TOT<\/td>(?:\s*<td[^>]*>([^<]*)<\/td>){3}/gs;
    const printed = [...file.text.matchAll(totals)].map(([, sweater, time]) => {
      const [minutes, seconds] = time.split(":");
      return [Number(sweater), 60 * minutes + clockSeconds(`0:${seconds}`)];
    });
    expect(printed.length).toBeGreaterThanOrEqual(19);
    expect([...played]).toEqual(printed);
  });

  test("the NHL's schedule, bios, play-by-play and chart", async () => {
    morningOf("2025-07-01");
    const { replies } = site.server;
    const data = realJson("replies/nhl/game-list-rows").filter(({ season }) => season === 20242025);
    const ids = data.filter(({ id, gameStateId }) => id === 2024021089 || gameStateId !== 7);
    replies.set("schedule/20242025", { data: ids });
    for (const role of ["skater", "goalie"]) {
      replies.set(`${role}-bios/20242025`, { data: realJson(`replies/nhl/${role}-bios`).data });
    }
    replies.set("pbp/2024021089", realText("replies/nhl/2024021089.pbp.json"));
    replies.set("shifts/2024021089", realText("replies/nhl/2024021089.shifts.json"));
    await site.sync();
    const clean = { withoutShifts: 0, postponed: 0, unfinished: 0, problems: { total: 0 } };
    expect(await site.feed()).toMatchObject({ listed: 1, imported: 1, ...clean });
  });

  test("the PWHL's seasons, schedule, teams, roster and games", async () => {
    morningOf("2026-04-01");
    const { replies } = site.server;
    const Schedule = realJson("replies/pwhl/schedule-rows-8").slice(0, 4);
    replies.set("seasons", realJson("replies/pwhl/seasons"));
    const teams = realJson("replies/pwhl/teams");
    for (const stage of [8, 9]) {
      replies.set(`schedule/${stage}`, { SiteKit: { Schedule: stage === 8 ? Schedule : [] } });
      replies.set(`teamsbyseason/${stage}`, teams);
      for (const { id } of teams.SiteKit.Teamsbyseason) {
        replies.set(`roster/${stage}/${id}`, realJson("replies/pwhl/roster"));
      }
    }
    for (const { game_id: id } of Schedule) {
      replies.set(`gameSummary/${id}`, realJson(`archive/pwhl/8/${id}.summary`));
      replies.set(`gameCenterPlayByPlay/${id}`, realJson(`archive/pwhl/8/${id}.pbp`));
      replies.set(`gameshifts/${id}`, { SiteKit: { Parameters: { game_id: id }, Gameshifts: [] } });
    }
    await site.sync("pwhl");
    expect(await site.feed()).toMatchObject({
      listed: 4,
      imported: 4,
      withoutShifts: 4,
      problems: { total: 0 },
    });
    expect(await site.game(210, "pwhl")).toMatchObject({ date: "2025-11-21", homeScore: 1, awayScore: 2 });
  });
});
