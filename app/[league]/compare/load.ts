import { seasonsOf } from "#app/_shared/query.ts";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { seriesColor } from "#components/charts/colors.ts";
import { leadMeasure } from "#components/compare/measures.ts";
import { SUBJECT_HREFS } from "#components/layout/addresses.ts";
import { metricIds } from "#lib/boards/catalogue.ts";
import { WAR_PART_METRICS } from "#lib/boards/definitions/war.ts";
import { boardFilters, filterParams } from "#lib/boards/filters.ts";
import { NARROWING } from "#lib/boards/profile.ts";
import { describeGames, TYPE_WORDS } from "#lib/boards/scope-words.ts";
import { queryTotals, type SplitFilters } from "#lib/db/boards/splits.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { listWords, upperFirst } from "#lib/format/format.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { periodLabel } from "#lib/validation/words.ts";
import { type Entry, readEntries } from "./entries.ts";

const SKATER_WAR_PARTS: readonly string[] = Object.values(WAR_PART_METRICS).flatMap(({ id }) =>
  id === WAR_PART_METRICS.goaltending.id ? [] : id,
);
const SKATER_COLUMNS = metricIds(
  "gp toi toi_per_game goals assists points shots sh_pct ixg ixg_per_shot gax xgf_pct xgf_pct_rel cf_pct penalty_diff",
);
const GOALIE_COLUMNS = metricIds(
  "gp toi wins sa sv_pct hd_sv_pct gaa xga ga gsax gsax_per_100 xga_on_goal gsax_on_goal",
);
const TEAM_COLUMNS = metricIds(
  "gp wins losses ot_losses standings_points points_pct gf ga xgf xga xgf_pct cf_pct hdf_pct pp_pct pk_pct gax gsax pdo",
);
const RATINGS = {
  totals: metricIds("rapm net_rating xgax wpax"),
  per60: metricIds("rapm net_rating_per60 xgax_per60 wpax_per60"),
};

function columnsOf(subject: Subject, rate: keyof typeof RATINGS): string[] {
  return {
    skaters: ["war", ...SKATER_COLUMNS, ...RATINGS[rate]],
    goalies: ["war", ...GOALIE_COLUMNS],
    teams: TEAM_COLUMNS,
  }[subject];
}

/** The filters that pick out one entry's games. */
export function filtersOf(subject: Subject, { id, season }: Pick<Entry, "id" | "season">): SplitFilters {
  return { season: season ?? "all", ...(subject === "teams" ? { team: id } : { playerIds: [Number(id)] }) };
}

/** "Connor McDavid v Auston Matthews", or "Connor McDavid, 2022-23 v 2023-24". */
function titleOf(entries: readonly Entry[]): string {
  const join = (names: string[]) => (names.length === 2 ? names.join(" v ") : listWords(names));
  const distinct = [...new Map(entries.map((entry) => [`${entry.id} ${entry.name}`, entry])).values()];
  if (entries.length > 1 && distinct.length === 1)
    return `${entries[0].name}, ${join(entries.map(({ season }) => periodLabel(season).toLowerCase()))}`;
  return join(distinct.map(({ name, shortName }) => (distinct.length > 3 ? shortName : name)));
}

/** What the page, its description and its share image all start from. */
export async function loadComparison(view: LeagueView, read: QueryReader) {
  const { entries, ...asked } = await readEntries(view, read);
  const { subject } = asked;
  const { type, strength, rate } = read.filters(
    boardFilters.pick({ type: true, strength: true, rate: true }),
  );
  for (const name of NARROWING) read.refuse(name, "does not apply here, where whole seasons are compared");
  const seasons = [...new Set(entries.map(({ season }) => season))];
  const isOneSeason = seasons.length <= 1;
  const gamesAt = (strength?: keyof typeof STRENGTH_LABELS) =>
    isOneSeason
      ? describeGames({ season: seasons[0] ?? seasonsOf(view.snapshot), type, strength })
      : [
          listWords(seasons.map((season) => periodLabel(season).toLowerCase())),
          TYPE_WORDS[type],
          strength && STRENGTH_LABELS[strength].toLowerCase(),
        ]
          .filter(Boolean)
          .join(", ");

  const compared = await Promise.all(
    entries.map(async (entry, at) => {
      const { id, name, shortName, season } = entry;
      const own = { ...filtersOf(subject, entry), type, strength, columns: columnsOf(subject, rate) };
      const charted = [...own.columns, "war_se", ...SKATER_WAR_PARTS];
      const totals = await queryTotals(view, subject, { ...own, columns: charted });
      const shares = (field: "name" | "shortName") =>
        entries.some((other) => other.id !== id && other[field] === entry[field]);
      const called = shares("name") ? `${name} (${at + 1})` : name;
      const when = isOneSeason ? "" : ` (${periodLabel(season).toLowerCase()})`;
      return {
        ...entry,
        label: called + when,
        heading: (shares("shortName") ? called : shortName) + when,
        color: seriesColor(at),
        href: SUBJECT_HREFS[subject](
          view.league.id,
          id,
          filterParams({ season: season ?? undefined, type, strength }),
        ),
        totals: totals.rows.at(0),
        parts: totals.columns.filter((metric) => SKATER_WAR_PARTS.includes(metric.id)),
        table:
          rate === "totals"
            ? { ...totals, columns: totals.columns.filter((metric) => own.columns.includes(metric.id)) }
            : await queryTotals(view, subject, { ...own, rate }),
      };
    }),
  );
  const title = titleOf(compared);
  read.describe({ subject: title, games: gamesAt() });
  const games = upperFirst(gamesAt(strength));
  const lead = leadMeasure(subject, compared);
  const filters = { season: asked.season ?? undefined, type, strength };
  const imagePath = `/compare/share.png?${asked.param}=${compared.map(({ token }) => encodeURIComponent(token))}&${filterParams(filters)}`;
  return { ...asked, type, strength, rate, compared, title, games, lead, imagePath };
}

export type Comparison = Awaited<ReturnType<typeof loadComparison>>;
