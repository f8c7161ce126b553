import { encodeGame } from "#lib/db/imports/game-store.ts";
import { upsertGames } from "#lib/db/imports/write.ts";
import { readPublished } from "#lib/db/published.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { cloneSite } from "./database.ts";
import { shortenSchedule } from "./published-state.ts";
import { simulatedGames } from "./simulated.ts";

function swapPlayers(game, first, second) {
  const swap = (_, value) => (value === first ? second : value === second ? first : value);
  return JSON.parse(JSON.stringify(game), swap);
}

/** Publishes these demo games in an empty site. */
export async function publishGames(site, games) {
  await shortenSchedule(site.home);
  const rows = games.map((game) => ({
    ...game,
    startTime: new Date(game.startTime),
    playerIds: game.roster.map(({ playerId }) => playerId),
    sourceHash: "",
    contentHash: "",
    body: encodeGame(game),
  }));
  await writeTransaction(site.db, (tx) => upsertGames(tx, rows));
  await publishLeague(site.context, LEAGUES.demo);
}

async function fillSmallLeague(site) {
  const played = simulatedGames({ seasons: 2, teams: 4, games: 24, playoffs: true, seed: 11 }).games;
  const second = played.filter(({ season, type }) => season === 2021 && type === "regular");
  const skaterOf = (side) =>
    second[0].roster.find((spot) => spot.side === side && spot.position === "C").playerId;
  const [traded, formulaNamed] = [skaterOf("home"), skaterOf("away")];
  const moved = {
    before: played[0].home,
    after: { ...played[0].home, id: 99, abbrev: "NEW", place: "Newtown" },
  };

  const games = played.map((original, index) => {
    const game = original.date >= second[12].date ? swapPlayers(original, traded, formulaNamed) : original;
    if (game.type === "playoffs" || index % 5 === 4) Object.assign(game, { shiftSource: "none", shifts: [] });
    for (const side of ["home", "away"]) {
      if (game.season === 2021 && game[side].id === moved.before.id) game[side] = moved.after;
    }
    const spot = game.roster.find(({ playerId }) => playerId === formulaNamed);
    if (spot) Object.assign(spot, { firstName: "=1+1", lastName: "Žák" });
    return game;
  });

  await publishGames(site, games);
  return { games, traded, formulaNamed, moved };
}

/**
 * The caller's own copy of two short, published demo seasons, 2020-21 and 2021-22, with what makes tables hard: a
 * trade in the second, a team that changes its id and name between them, playoffs and every fifth game without
 * shifts, and a player named like a formula. Call `drop` after.
 */
export async function publishSmallLeague() {
  const site = await cloneSite("small_league", fillSmallLeague);
  return { ...site, read: (query) => readPublished(site.db, LEAGUES.demo, query) };
}
