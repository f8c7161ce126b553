// Reads a league as its readers do, with no server: every page and every API route, at the site's DATABASE_URL.
import { GET as search } from "#app/api/search/route.ts";
import { ENDPOINTS } from "#app/api/v1/endpoints.ts";
import { apiAt } from "./api.ts";
import { textOf } from "./pages.ts";

const PAGES = import.meta.glob("../../app/*league*/**/page.tsx", { import: "default" });

export async function ask(address) {
  const reply = await apiAt().get(address);
  return { status: reply.status, ...(await reply.json()) };
}

async function subjectsOf(league) {
  const first = async (table) => (await ask(`/${league}/${table}?limit=1`)).data[0];
  const [skater, goalie, game] = [await first("skaters"), await first("goalies"), await first("games")];
  return { players: [skater.player_id, goalie.player_id], game: game.game_id, abbrev: game.home };
}

/** Each route's answer by address, with every table of every study that is ready. */
export async function askEveryRoute(league) {
  const { players, game, abbrev } = await subjectsOf(league);
  const studyTables = (await ask(`/${league}/studies`)).data.flatMap(({ study, tables }) =>
    (tables.match(/\S+/g) ?? []).map((table) => `/${league}/studies/${study}/${table}`),
  );
  const addresses = ENDPOINTS.flatMap(({ path }) =>
    path.includes("{study}")
      ? studyTables
      : path
          .replace("{league}", league)
          .replace("{id}", path.includes("games/") ? game : players[0])
          .replace("{abbrev}", abbrev),
  );
  const answers = {};
  for (const address of addresses) answers[address] = await ask(address);
  const found = await search(new Request(`http://localhost/api/search?league=${league}&q=${abbrev}`));
  return { ...answers, search: { status: found.status, data: await found.json() } };
}

/** Each page's text, by its file and the id that it was asked for. */
export async function readEveryPage(league) {
  const { players, game, abbrev } = await subjectsOf(league);
  const texts = {};
  for (const [file, load] of Object.entries(PAGES)) {
    for (const id of file.includes("/players/") ? players : [game]) {
      const query = file.includes("/compare/") ? { players: players.join() } : {};
      texts[`${file} ${id}`] = await textOf(await load(), { league, id: String(id), abbrev }, query);
    }
  }
  return texts;
}
