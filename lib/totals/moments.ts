import { type Game, type GameEvent, PERIOD_SECONDS } from "#lib/hockey/game.ts";
import type { Moment } from "./cells.ts";

/** The period and score through a game. */
export interface Moments {
  /** By event, as it happened: a goal is at the score before it. */
  ofEvents: Moment[];
  /** In the play that starts at `second`, which lasts `until` the next goal or the period's end. */
  from(second: number): Moment & { until: number };
}

const swing = ({ type, side }: GameEvent) => (type !== "goal" || !side ? 0 : side === "home" ? 1 : -1);

export function momentsOf({ events }: Game): Moments {
  const goals = events.filter(swing);
  let lead = 0;
  return {
    ofEvents: events.map((event) => {
      const moment = { period: event.period, homeLead: lead };
      lead += swing(event);
      return moment;
    }),
    from(second) {
      const period = Math.floor(second / PERIOD_SECONDS) + 1;
      const moment = { period, homeLead: 0, until: period * PERIOD_SECONDS };
      for (const goal of goals) {
        if (goal.second <= second) moment.homeLead += swing(goal);
        else moment.until = Math.min(moment.until, goal.second);
      }
      return moment;
    },
  };
}
