import { GAME_TYPE_LABELS, optionsOf, SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import type { LineFilters } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { chooseUnitSeason } from "#lib/db/ratings/lines.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { PageContext } from "./league-page.tsx";
import { readTeam } from "./read-team.ts";

/** The season and team that a page of lines or teammates is asked for, and the controls of its games. Null until one is rated. */
export async function readUnitSeason(
  context: PageContext,
  filters: Pick<LineFilters, "season" | "type" | "to" | "team">,
) {
  const { view, read } = context;
  const rated = await queryRatedSeasons(view);
  const head = chooseUnitSeason(view, rated, filters);
  if (!head) return null;
  const { season } = head;
  const { type, to } = filters;
  if (filters.season && filters.season !== season) read.missSeason(filters.season, seasonLabel(season));
  read.describe({ season, games: describeGames({ season, type, to }) });
  return {
    head,
    ...(await readTeam(context, filters.team, [season])),
    controls: (
      <>
        <SeasonSelect seasons={rated.map((each) => each.season)} value={season} clears={["to"]} />
        <UrlSelect
          name="type"
          label="Games"
          value={type}
          options={optionsOf(GAME_TYPE_LABELS)}
          clears={["minToi"]}
        />
        <UrlInput type="date" name="to" label="To" value={to ?? ""} />
      </>
    ),
  };
}
