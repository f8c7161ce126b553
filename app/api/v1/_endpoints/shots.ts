import { FilterError } from "#lib/boards/params.ts";
import { shotFilters, shotRecord } from "#lib/boards/shot-record.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { queryShotPage, selectShots } from "#lib/db/shots/shot-records.ts";
import { leagueEndpoint } from "../endpoint.ts";

/** Two seasons of the largest league, with room to spare. */
const MAX_GAMES = 3000;

export const shots = leagueEndpoint({
  path: "/{league}/shots",
  summary: `Every unblocked attempt with its four values, in order of play, from at most ${MAX_GAMES} games`,
  query: shotFilters,
  row: shotRecord,
  async answer(view, { query, paging }) {
    await checkGameFilters(view, query);
    const selection = await selectShots(view, query);
    if (selection.games.length > MAX_GAMES) {
      const covered = `covers ${selection.games.length} games, and shots come from at most ${MAX_GAMES} at once`;
      throw new FilterError(query.season ? "season" : query.from ? "from" : "to", covered);
    }
    return queryShotPage(view, selection, paging.offset, paging.limit);
  },
});
