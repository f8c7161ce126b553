import { range } from "d3-array";
import { addDays } from "#lib/hockey/days.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { shippedRelease } from "#lib/walk/release.ts";

export const settings = forecastSettingsOf(shippedRelease(LEAGUES.nhl));

export const team = (id) => ({ id, abbrev: `T${id}`, franchise: `T${id}` });

/** Team `id`'s skaters, from 100 × `id`: the first plays 25 minutes, and each after that one fewer. */
export const lineupOf = (id) =>
  range(18).map((at) => ({ playerId: 100 * id + at, minutes: 25 - at, shots: 2 }));

function sidePlay(score, xg, goalie, ga) {
  const made = (share) => ({ xg: share * xg, shooters: 0, attempts: share * 20 * xg, goals: share * score });
  return {
    score,
    made: { even: made(0.8), special: made(0.2) },
    goalies: [{ playerId: goalie, started: true, xga: 3, ga }],
    skaters: lineupOf(Math.floor(goalie / 10)),
  };
}

/** A season of eight teams, in which team `id` is truly `(id − 4.5) × spread` better than average, in log-odds. */
export function plantedSeason(season, days, { spread = 0.15, homeIce = 0.2 } = {}) {
  const random = seededRandom(season);
  const games = [];
  for (let day = 0; day < days; day++) {
    const order = [1, 2, 3, 4, 5, 6, 7, 8].map((id) => [random(), id]).sort((a, b) => a[0] - b[0]);
    for (const pair of [0, 2, 4]) {
      const [home, away] = [order[pair][1], order[pair + 1][1]];
      const gap = (home - away) * spread;
      const margin = 1 + Math.floor(3 * random());
      const [homeScore, awayScore] = random() < sigmoid(gap + homeIce) ? [2 + margin, 2] : [2, 2 + margin];
      const goalie = (id) => 10 * id + Number(random() < 0.3);
      games.push({
        id: 10_000 * season + games.length,
        type: "regular",
        date: addDays(`${season}-01-01`, day),
        home: team(home),
        away: team(away),
        play: {
          ending: margin === 1 && random() < 0.6 ? "overtime" : "regulation",
          bootstrap: false,
          home: sidePlay(homeScore, 2.5 + gap / 2 + random(), goalie(home), awayScore),
          away: sidePlay(awayScore, 2.5 - gap / 2 + random(), goalie(away), homeScore),
        },
      });
    }
  }
  return { season, games };
}
