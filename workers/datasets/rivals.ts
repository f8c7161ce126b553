import { packJson, unpackJson } from "#lib/db/packed-json.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { listRivalSeasons, readRivalSeason } from "#lib/db/rivals/queries.ts";
import { rivalSeasons } from "#lib/db/rivals/schema.ts";
import { readTrainingGames } from "#lib/db/scoring/training-store.ts";
import type { ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import { gamesKeyOf } from "#lib/walk/fit-key.ts";
import { type RivalGame, walkRival } from "#lib/walk/rivals.ts";
import { RIVALS } from "#lib/xg/rivals/registry.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { defineDataset } from "./dataset.ts";

/** By game's id, for as long as a run lasts: every rival reads the same games. */
const shotsRead = new WeakMap<LeagueView, Map<number, Shots>>();

async function withShots(view: LeagueView, games: readonly ScoredGameRow[]): Promise<RivalGame[]> {
  const known = shotsRead.get(view) ?? new Map<number, Shots>();
  shotsRead.set(view, known);
  const missing = games.map(({ gameId }) => gameId).filter((id) => !known.has(id));
  const stored = await readTrainingGames(view.db, view.snapshot.id, missing);
  for (const [at, id] of missing.entries()) known.set(id, stored[at].shots);
  return games.map(({ gameId, date, season }) => ({ date, season, shots: known.get(gameId) as Shots }));
}

/** Each rival model's values. It resumes from its last stored day that is still good, so a night costs only its own games. */
export const rivals = (list = RIVALS) =>
  defineDataset({
    id: "rivals",
    label: "Running rival models",
    version: 1,
    per: "season",
    tables: { rivalSeasons },
    members: { column: "rival", list: list.map((rival) => ({ ...rival, version: rival.revision })) },
    async *compute({ view, league, release, games, seasons, due, canResumeAt }, rival) {
      const read = (from: number, to: number) => withShots(view, games.slice(from, to));
      const endOf = (season: number) => games.findLastIndex((game) => game.season === season) + 1;

      const good = (await listRivalSeasons(view, rival.id)).filter(({ season, gamesThrough }) =>
        season === due[0] ? canResumeAt(gamesThrough) : season < due[0] && seasons.includes(season),
      );
      const head = good.findLast(({ resumable }) => resumable);
      const last = head && (await readRivalSeason(view, rival.id, head.season));
      const start = last?.gamesThrough ?? 0;
      const earlierEnvironments = good.flatMap(({ environments }) => environments);

      async function* unwalkedSeasons() {
        let from = start;
        for (const end of seasons.map(endOf).filter((end) => end > start)) {
          yield await read(from, end);
          from = end;
        }
      }
      const walk = walkRival({
        league,
        release,
        rival,
        seasons: unwalkedSeasons(),
        from: last && { state: unpackJson(last.state), artifact: unpackJson(last.artifact) },
        earlierGames: async (count) =>
          (await read(start - count, start)).map(({ shots }, at) => ({
            shots,
            environment: earlierEnvironments[start - count + at],
          })),
      });
      for await (const { season, probabilities, environments, state, artifact, resumable } of walk) {
        if (season < due[0]) continue;
        const begun = last?.season === season ? last : { probabilities: Buffer.alloc(0), environments: [] };
        const row = {
          rival: rival.id,
          gamesThrough: endOf(season),
          gamesKey: gamesKeyOf(games.slice(0, endOf(season))),
          resumable,
          environments: [...begun.environments, ...environments],
          probabilities: Buffer.concat([begun.probabilities, new Uint8Array(probabilities.buffer)]),
          artifact: packJson(artifact),
          state: packJson(state),
        };
        yield { rivalSeasons: [row] };
      }
    },
  });
