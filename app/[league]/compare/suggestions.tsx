import { Link } from "#components/layout/link.tsx";
import { Section } from "#components/layout/section.tsx";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { cached } from "#lib/db/cache.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

const IDEAS = {
  players: [
    { title: "The top scorers", subject: "skaters", sort: "goals", position: undefined },
    { title: "Defenders with the most points", subject: "skaters", sort: "points", position: "D" },
    { title: "The best goalies", subject: "goalies", sort: "gsax", position: undefined },
  ],
  teams: [
    { title: "The top of the standings", subject: "teams", sort: "standings_points", position: undefined },
    { title: "The best share of the chances", subject: "teams", sort: "xgf_pct", position: undefined },
    { title: "The most goals", subject: "teams", sort: "gf", position: undefined },
  ],
} as const;

/** Comparisons to start from, for a reader who has chosen nobody yet. */
export async function suggestions(view: LeagueView, param: keyof typeof IDEAS) {
  const boards = await cached(view, `${param} to compare`, () =>
    Promise.all(
      IDEAS[param].map(({ subject, sort, position }) =>
        queryBoard(view, subject, { ...DEFAULT_FILTERS, sort, position, columns: [sort], limit: 3 }),
      ),
    ),
  );
  const season = seasonLabel(boards[0].filters.season);
  return (
    <Section title={`Or start with the leaders of ${season}`}>
      <ul className="grid gap-3 md:grid-cols-3">
        {IDEAS[param].map(({ title }, i) => (
          <li key={title}>
            <Link
              href={`/${view.league.id}/compare?${param}=${boards[i].rows.map(({ id, teams }) => (param === "teams" ? encodeURIComponent(teams[teams.length - 1]) : id))}&season=${season}`}
              className="block h-full rounded border bg-raised px-4 py-3 hover:border-accent"
            >
              <span className="mb-1 block font-serif text-lg font-semibold">{title}</span>
              {boards[i].rows.map(({ id, name }) => (
                <span key={id} className="block text-sm text-muted">
                  {name}
                </span>
              ))}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
