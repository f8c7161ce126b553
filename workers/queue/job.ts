import { z } from "zod";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import type { RunName } from "#workers/runtime/recorded-run.ts";
import { LANES } from "#workers/runtime/threads.ts";

const league = z.enum(LEAGUE_IDS);
/** Those asked for besides the current one. */
const seasons = z.array(z.int());

/** Jobs wait in the database across upgrades, so a new field needs a default. */
export const jobSchema = z.discriminatedUnion("task", [
  /** What a worker does first: finish what was left undone and, if `demo`, fill an empty site. */
  z.object({ task: z.literal("catch-up"), demo: z.boolean() }),
  z.object({ task: z.literal("nightly") }),
  z.object({ task: z.literal("import"), paths: z.array(z.string()) }),
  z.object({ task: z.literal("demo") }),
  /** Starts a sync of each league. It waits its turn behind imports, so that what they bring is not fetched. */
  z.object({ task: z.literal("feeds"), seasons }),
  z.object({ task: z.literal("sync"), league, seasons, recheck: z.boolean() }),
  z.object({ task: z.literal("backfill"), league, seasons }),
  /** Fetches a followed game that has just ended. */
  z.object({
    task: z.literal("final"),
    league,
    game: z.object({ id: z.int(), season: z.int(), date: z.string() }),
  }),
  z.object({ task: z.literal("publish"), league }),
  /** `after` names the follow-ups that it waits for. */
  z.object({ task: z.literal("follow-up"), league, id: z.string(), after: z.array(z.string()).default([]) }),
]);

export type Job = z.infer<typeof jobSchema>;

export const TASKS = jobSchema.options.map((option) => option.shape.task.value);

/** These call the leagues' feeds, so only a worker started with `--live` takes them. */
export const FETCH_TASKS: readonly string[] = ["feeds", "sync", "backfill", "final"] satisfies Job["task"][];

export function runName(job: Job): RunName {
  return { job: "id" in job ? job.id : job.task, league: "league" in job ? job.league : undefined };
}

/** A queue runs one job at a time. A league has one for each task, so that a night never waits for longer work. */
export function queueName(job: Job): string {
  if (job.task === "follow-up") return `${job.task} ${job.id} ${job.league}`;
  return "league" in job ? `${job.task} ${job.league}` : "intake";
}

/** The jobs that must not be waiting or running when this one starts. Any others may run beside it. */
export function jobsBefore(job: Job): Job[] {
  return job.task === "follow-up" ? job.after.map((id) => ({ ...job, id })) : [];
}

/** A league's sync, backfill, final game, publishing and prompt follow-up; the intake; the other follow-ups, and one being put off. */
export const MOST_JOBS_AT_ONCE = 5 * LEAGUE_IDS.length + 1 + LANES + 1;
