import { loadProfile } from "#app/_shared/load-profile.ts";
import { readId } from "#app/_shared/query.ts";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { metricIds } from "#lib/boards/catalogue.ts";
import { isNarrowed, type ProfileFilters } from "#lib/boards/profile.ts";
import { queryPlayer } from "#lib/db/boards/profile.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryValueCard } from "#lib/db/ratings/value-card.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";

/** Games first, then the figures in order of interest: a page shows the first few that its games can give. */
const HEADLINES = {
  skaters: metricIds("gp goals assists ixg gax toi_per_game xgf_pct shots sh_pct"),
  goalies: metricIds("gp wins sv_pct gaa gsax gsax_on_goal saves sa ga"),
};

/** WAR is for a regular season so far, at every strength, so it is left off a page about anything else. */
function coversSeason(filters: ProfileFilters): boolean {
  return filters.type !== "playoffs" && filters.strength === "all" && !isNarrowed(filters);
}

/** What the page, its description and its share image all start from. Undefined for an unknown id. */
export async function loadPlayer(view: LeagueView, id: string, read: QueryReader) {
  const player = await queryPlayer(view, readId(id) ?? -1);
  if (!player) return undefined;
  read.describe({ subject: player.name });
  const profile = await loadProfile(view, read, player.subject, [player.id]);
  // A goalie can dress all season and never play.
  if (!profile) return { player, played: undefined };
  const { filters } = profile;
  const names = await teamNames(view);
  const { columns, rows, hasShifts } = await queryTotals(view, player.subject, {
    ...filters,
    playerIds: [player.id],
    columns: HEADLINES[player.subject],
  });
  const totals = rows.at(0);
  return {
    player,
    played: {
      profile,
      hasShifts,
      totals,
      value: coversSeason(filters) ? await queryValueCard(view, player, filters) : undefined,
      teams: profile.teamIds.map((teamId) => names.named(teamId, filters.season)),
      headlines: columns.slice(1).map((metric) => ({
        metric,
        text: formatNumber(totals?.values[metric.id], metric.format),
      })),
      story: totals ? storyOf(player.subject, totals.values) : "No ice time fits these filters.",
    },
  };
}

export type Played = NonNullable<NonNullable<Awaited<ReturnType<typeof loadPlayer>>>["played"]>;

function storyOf(subject: keyof typeof HEADLINES, values: Record<string, number | null>): string {
  const games = formatCount(values.gp ?? 0, "game");
  const beyond = subject === "goalies" ? -(values.gsax ?? 0) : (values.gax ?? 0);
  const gap =
    Math.abs(beyond) < 0.5
      ? "about as many as"
      : `${formatNumber(Math.abs(beyond), "decimal1")} ${beyond > 0 ? "more" : "fewer"} than`;
  if (subject === "goalies") {
    return `${formatCount(values.ga ?? 0, "goal")} allowed in ${games}, ${gap} an average goalie allows on the same shots.`;
  }
  return `${formatCount(values.goals ?? 0, "goal")} in ${games}, ${gap} an average shooter gets from the same shots.`;
}

export const POSITION_NAMES = {
  C: "Centre",
  L: "Left wing",
  R: "Right wing",
  F: "Forward",
  D: "Defence",
  G: "Goalie",
};
