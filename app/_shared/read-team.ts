import { describeSpan } from "#lib/boards/scope-words.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { PageContext } from "./league-page.tsx";

/** The teams of some seasons, and the one asked for by any of its franchise's names. Any other gets a notice. */
export async function readTeam(
  { view, read }: PageContext,
  asked: string | undefined,
  seasons: readonly Season[],
) {
  const teams = await teamsIn(view, { season: Math.min(...seasons), through: Math.max(...seasons) });
  const history = (await teamNames(view)).historyOf(asked ?? "");
  const team = teams.find(({ abbrev }) => history.some((each) => each.abbrev === abbrev))?.abbrev;
  if (!team) read.refuse("team", `is not a team that played in ${describeSpan(seasons)}`);
  return { teams, team };
}
