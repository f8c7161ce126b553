import { assembleSchedule } from "#lib/hockey/schedule.ts";
import { seasonFormat } from "#lib/hockey/standings/format.ts";
import { USUAL_TIE_BREAKS } from "#lib/hockey/standings/shipped-formats.ts";

const team = (abbrev) => ({
  id: Number.parseInt(abbrev, 36),
  abbrev,
  place: abbrev,
  name: abbrev,
  franchise: abbrev,
});

export const oneTable = (teams, fields = {}) =>
  seasonFormat.parse({
    gamesPerTeam: 4,
    divisions: [{ name: "All", teams: teams.split(" ") }],
    tieBreaks: USUAL_TIE_BREAKS,
    ...fields,
  });

const ENDINGS = { OT: "overtime", EN: "overtime", SO: "shootout" };

/** A game a day from 2023-10-01, home team first: `A B 3-2 OT`, or `A B` if unplayed. `EN` forfeits the point. */
export function scheduleOf(format, lines) {
  const games = lines.map((line, at) => {
    const [home, away, score, ending] = line.split(" ");
    const [homeScore, awayScore] = score?.split("-").map(Number) ?? [];
    return {
      id: at + 1,
      season: 2023,
      type: "regular",
      date: new Date(Date.UTC(2023, 9, 1 + at)).toISOString().slice(0, 10),
      startTime: null,
      home: team(home),
      away: team(away),
      status: "scheduled",
      result: score
        ? { homeScore, awayScore, ending: ENDINGS[ending] ?? "regulation", pointForfeited: ending === "EN" }
        : null,
    };
  });
  return assembleSchedule(2023, format, games, []);
}
