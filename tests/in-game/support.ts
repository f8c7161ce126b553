import { readFollowedGame } from "#lib/db/in-game/queries.ts";
import { adapterOf } from "#lib/feeds/adapters.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { Follower } from "#workers/in-game/follower.ts";
import { httpOptions } from "#workers/ingest/sync-queue.ts";
import { perform } from "#workers/queue/perform.ts";
import { readSettings } from "#workers/runtime/settings.ts";

/** Does jobs and, once, the publishing that follows from them, without the datasets. */
export async function work({ context }, jobs) {
  const next = [];
  for (const job of jobs.splice(0)) next.push(...(await perform(context, job)));
  const publish = next.find(({ task }) => task === "publish");
  if (publish) await perform(context, publish);
}

/** A follower that has just started, driven a round at a time. `jobs` are those that it has asked for. */
export function followerOf({ context }, id = "nhl") {
  const league = LEAGUES[id];
  const plan = adapterOf(id).fetchPlan(readSettings());
  const jobs = [];
  const http = httpOptions(context, league, plan, { urgent: true });
  const follower = new Follower(context, league, { plan, http, enqueue: async (job) => void jobs.push(job) });
  return {
    jobs,
    run: (stop) => follower.run(stop),
    round: async () => Promise.all((await follower.review()).map((game) => follower.ask(game))),
    now: async (gameId) => (await readFollowedGame(context.db, id, gameId))?.now,
  };
}
