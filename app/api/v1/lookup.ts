import { readId } from "#app/_shared/query.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { subjectOf } from "#lib/totals/subject.ts";
import { NotFound } from "./endpoint.ts";

export async function findPlayer(view: LeagueView, id: string) {
  const player = (await playerNames(view)).get(readId(id) ?? -1);
  if (!player) throw new NotFound(`No ${view.league.name} player has that id.`);
  return { ...player, subject: subjectOf(player.position) };
}
