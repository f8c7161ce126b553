import { SUBJECT_HREFS } from "#components/layout/addresses.ts";
import type { Board, BoardRow } from "#lib/boards/board.ts";
import { filterParams } from "#lib/boards/filters.ts";
import type { Metric } from "#lib/boards/metric.ts";
import { narrowingOf } from "#lib/boards/profile.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { adjustedBy } from "#lib/boards/xg-options.ts";
import { formatNumber, listWords } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

export const SUBJECT_WORDS = {
  skaters: { title: "Skaters", one: "skater", heading: "Player" },
  goalies: { title: "Goalies", one: "goalie", heading: "Goalie" },
  teams: { title: "Teams", one: "team", heading: "Team" },
};

/** The corners of a chart of chances for against chances against, with fewer against at the top. */
export const STYLES_OF_PLAY = {
  topRight: "Strong",
  topLeft: "Cagey",
  bottomRight: "Wide open",
  bottomLeft: "Outplayed",
};

const VARIANT_WORDS = {
  unadjusted: "xG for average shooters and goalies",
  shooter_adj: "xG with shooters included",
  goalie_adj: "xG with goalies included",
  fully_adj: "xG with shooters and goalies included",
};

/** `ixG, GAx and xGF%`. */
export function listLabels(metrics: readonly Metric[]): string {
  return listWords([...new Set(metrics.map(({ label }) => label))]);
}

/** Every filter in force, and the columns that each adjustment reached: "2023-24 regular season, 5 on 5." */
export function describeScope({ filters, seasons, teams, columns, sample }: Board): string {
  const adjusted = adjustedBy(columns, filters);
  const { season, through, team, opponent, variant } = filters;
  const nameOf = (abbrev?: string) => teams.find((each) => each.abbrev === abbrev)?.name ?? abbrev;
  const parts = [
    describeGames({
      ...filters,
      sample: filters.minSample > 1 ? `${formatNumber(filters.minSample)} ${sample}` : undefined,
      season: seasons.filter((each) => each >= season && each <= through),
      team: nameOf(team),
      opponent: nameOf(opponent),
    }),
    variant && adjusted.variant.length > 0 && VARIANT_WORDS[variant],
  ];
  const sentences = [
    parts.filter(Boolean).join(", "),
    adjusted.flurry.length > 0 && `Flurry-adjusted: ${listLabels(adjusted.flurry)}`,
    adjusted.scoreVenue.length > 0 && `Adjusted for score and venue: ${listLabels(adjusted.scoreVenue)}`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

/** Who tops the board, in words; null where the order says nothing. */
export function describeLeader({
  subject,
  rows,
  columns,
  filters,
}: Pick<Board, "subject" | "columns"> & {
  rows: readonly Pick<BoardRow, "rank" | "name" | "values">[];
  filters: Pick<Board["filters"], "sort" | "order">;
}): string | null {
  const metric = columns.find(({ id }) => id === filters.sort);
  const leaders = rows.filter(({ rank }) => rank === 1);
  const value = metric && leaders[0]?.values[metric.id];
  if (!metric || typeof value !== "number" || leaders.length > 2) return null;
  const best = metric.good === (filters.order === "desc" ? "high" : "low");
  const [one, many] = best
    ? ["leads", "lead"]
    : ["is", "are"].map((verb) => `${verb} ${filters.order === "desc" ? "highest" : "lowest"}`);
  const who = leaders.map(({ name }) => name).join(" and ");
  return `${who} ${leaders.length > 1 || subject === "teams" ? many : one} in ${inSentence(metric.name)}, with ${formatNumber(value, metric.format)}`;
}

/** A metric's name in mid-sentence. Proper names and abbreviations keep their capitals. */
export function inSentence(name: string): string {
  return name.replace(/^(?!Fenwick|Corsi|Net Rating)[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}

/** A row's own page, opened on the board's season (or the last that it played of several), games, strength and splits. */
export function subjectHref(league: LeagueId, { subject, filters }: Board, row: BoardRow): string {
  const id = subject === "teams" ? (row.teams.at(-1) ?? "") : row.id;
  const { season, through, type, strength } = filters;
  const seasons = season === through ? { season } : { through };
  return SUBJECT_HREFS[subject](
    league,
    id,
    filterParams({ ...seasons, type, strength, ...narrowingOf(filters) }),
  );
}

/** The whole of a board that is shown in part. */
export function boardHref(league: LeagueId, { subject, filters }: Board): string {
  const { season, type, strength, preset, sort } = filters;
  return `/${league}/${subject}?${filterParams({ season, type, strength, preset, sort })}`;
}
