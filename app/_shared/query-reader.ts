import { z } from "zod";
import { PLAYER_SPLITS } from "#lib/boards/filters.ts";
import { dateParam, readParams } from "#lib/boards/params.ts";
import { NARROWING } from "#lib/boards/profile.ts";
import { describeGaps, describeSpan } from "#lib/boards/scope-words.ts";
import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";
import { type Query, readId } from "./query.ts";

/** As much of a refused value as a notice repeats. */
const LONGEST_QUOTE = 24;

interface Scope {
  /** A player, a team or a game; none for a page about the whole league. */
  subject?: string;
  /** From `describeGames`. By default, the season. */
  games?: string;
  season?: Season;
  /** The last day whose games count, if the reader chose one. */
  to?: string;
}

/** Reads a page's query string. What cannot be had takes its default, and leaves a notice for the page to show. */
export class QueryReader {
  readonly notices = new Set<string>();
  /** What the page settled on. Its charts carry this wherever they are downloaded or embedded. */
  readonly scope: Scope = {};
  private readonly namesRead = new Set<string>();

  constructor(readonly query: Query) {}

  /** `problem` completes a sentence that begins "It". */
  refuse(name: string, problem: string): void {
    this.namesRead.add(name);
    const text = this.query[name]?.trim();
    if (!text) return;
    if (name === "to") this.scope.to = undefined;
    const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    this.notices.add(`“${name}=${quoted}” was ignored. It ${problem}.`);
  }

  choice<T extends string>(name: string, choices: readonly T[], usual: T): T {
    return this.find(name, choices, String) ?? usual;
  }

  /** The item whose key the parameter gives, if it gives one. `problem` replaces the list of keys in the notice. */
  find<Item>(name: string, items: readonly Item[], keyOf: (item: Item) => string, problem?: string) {
    const asked = this.query[name]?.trim().toLowerCase();
    const found = items.find((item) => keyOf(item).toLowerCase() === asked);
    if (found === undefined) this.refuse(name, problem ?? `must be one of ${items.map(keyOf).join(", ")}`);
    return found;
  }

  filters<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
    const filters = readParams(schema, this.query, (name, problem) => this.refuse(name, problem));
    this.noteRead(schema, filters);
    return filters;
  }

  noteRead(schema: z.ZodObject, { to }: Record<string, unknown>): void {
    for (const name of Object.keys(schema.shape)) this.namesRead.add(name);
    if (typeof to === "string") this.scope.to = to;
  }

  /** Once a page is drawn, refuses each filter of games that it never asked for. */
  refuseUnread(): void {
    for (const name of [...NARROWING, ...PLAYER_SPLITS]) {
      if (!this.namesRead.has(name)) this.refuse(name, "does not apply to this page");
    }
  }

  day(name: string): string | undefined {
    return this.filters(z.object({ [name]: dateParam.optional() }))[name];
  }

  describe(scope: Scope): void {
    Object.assign(this.scope, scope);
  }

  /** The day of the last game that the page counts, of those published to `lastGameDate`. */
  dataThrough(lastGameDate: string): string {
    const { to = lastGameDate } = this.scope;
    return to < lastGameDate ? to : lastGameDate;
  }

  /** The season asked for if it is one of `seasons`; else `usual`, where null is all of them. */
  season<Usual extends Season | null = Season>(
    seasons: readonly Season[],
    usual = Math.max(...seasons) as Usual,
  ): Season | Usual {
    const asked = parseSeason(this.query.season ?? "");
    const season = asked !== null && seasons.includes(asked) ? asked : usual;
    if (season !== null) this.describe({ season });
    else this.describe({ games: describeSpan(seasons) + describeGaps(seasons) });
    if (asked !== null && asked === season) return season;
    if (asked !== null) this.missSeason(asked, usual === null ? "every season loaded" : seasonLabel(usual));
    else if (usual !== null || !this.asksEverySeason)
      this.refuse("season", "must be a season such as 2023-24");
    return usual;
  }

  get asksEverySeason(): boolean {
    return this.query.season?.trim().toLowerCase() === "all";
  }

  missSeason(asked: Season, shown: string): void {
    this.notices.add(`There are no games here for ${seasonLabel(asked)}, so this page shows ${shown}.`);
  }

  /** The first `max` distinct players of a list of ids separated by commas. */
  players<Player extends { name: string }>(name: string, known: ReadonlyMap<number, Player>, max: number) {
    const parts = (this.query[name] ?? "").split(",").filter((part) => part.trim() !== "");
    const found = parts.map((part) => known.get(readId(part.trim()) ?? -1));
    const players = [...new Set(found)].filter((player) => player !== undefined);
    if (found.includes(undefined))
      this.notices.add("The address names a player who is not in the games loaded.");
    this.noteOverflow(
      "players",
      max,
      players.slice(max).map((player) => player.name),
    );
    return players.slice(0, max);
  }

  noteOverflow(noun: string, max: number, [first, ...rest]: readonly string[]): void {
    if (first === undefined) return;
    const others = rest.length > 0 ? ` and ${rest.length} more` : "";
    this.notices.add(`Only ${max} ${noun} fit, which leaves out ${first}${others}. Remove one to make room.`);
  }
}
