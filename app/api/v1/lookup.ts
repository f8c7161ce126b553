import { idParam } from "#lib/boards/params.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { NotFound } from "./endpoint.ts";

export async function findPlayer(view: LeagueView, id: string) {
  const player = (await playerNames(view)).get(idParam.safeParse(id).data ?? -1);
  if (!player) throw new NotFound(`No ${view.league.name} player has that id.`);
  return { ...player, subject: player.position === "G" ? ("goalies" as const) : ("skaters" as const) };
}
