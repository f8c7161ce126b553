import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import type { Rival } from "#lib/xg/rivals/rival.ts";
import { isModelled } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { fitterOf } from "./fitter.ts";
import type { Release } from "./release.ts";
import { byDay } from "./shot-days.ts";
import { type ShotWalkState, walkShots } from "./walk-shots.ts";

export interface RivalGame {
  date: string;
  season: Season;
  shots: Shots;
}

/** Where a rival's walk stood at the end of a day. */
export interface RivalCheckpoint {
  state: ShotWalkState;
  artifact: unknown;
}

export interface RivalWalk {
  league: League;
  release: Pick<Release, "model" | "filter" | "schedule">;
  rival: Rival;
  /** Each season's games, in order of play. A season is read only when the walk reaches it. */
  seasons: AsyncIterable<RivalGame[]> | Iterable<RivalGame[]>;
  from?: RivalCheckpoint;
  /** The last `count` games before `from`, with the environment that this rival scored each under. */
  earlierGames?: (count: number) => Promise<{ shots: Shots; environment: number }[]>;
}

/** What a rival made of one season's games, or of those that came after a checkpoint. */
export interface RivalSeason extends RivalCheckpoint {
  season: Season;
  /** One per unblocked attempt, game after game; NaN where the shot is not modelled. */
  probabilities: Float32Array;
  /** One per game. */
  environments: number[];
  /** False while the bootstrap is unfinished, and later games could still change these values. */
  resumable: boolean;
}

/** Walks a rival forward on the published model's schedule, with an environment of its own and no talent. */
export async function* walkRival({
  rival,
  seasons,
  from,
  earlierGames,
  ...rules
}: RivalWalk): AsyncGenerator<RivalSeason> {
  const lastDates = new Set<string>();
  async function* shotDays() {
    for await (const games of seasons) {
      lastDates.add(games[games.length - 1].date);
      yield* byDay(games);
    }
  }
  const days = walkShots({
    ...rules,
    fitter: fitterOf(rival.id, rival.create(rules.release.model)),
    talent: false,
    days: shotDays(),
    from: from?.state,
    fitted: async (fitKey) => (fitKey === from?.state.segment.fitKey ? from.artifact : undefined),
    earlierGames: async (count) =>
      ((await earlierGames?.(count)) ?? []).map(({ shots, environment }) => ({
        shots,
        offsets: new Float64Array(shots.length).fill(environment),
      })),
  });

  let probabilities: number[] = [];
  let environments: number[] = [];
  for await (const { date, season, games: scored, state, segment, resumable } of days) {
    for (const { shots, terms } of scored) {
      let environment = 0;
      for (let row = 0; row < shots.length; row++) {
        if (isModelled(shots, row)) {
          environment = terms.environment[row];
          probabilities.push(sigmoid(terms.baseLogit[row] + environment));
        } else probabilities.push(Number.NaN);
      }
      environments.push(environment);
    }
    if (!lastDates.has(date)) continue;
    yield {
      season,
      probabilities: new Float32Array(probabilities),
      environments,
      state: structuredClone(state),
      artifact: segment.artifact,
      resumable,
    };
    probabilities = [];
    environments = [];
  }
}
