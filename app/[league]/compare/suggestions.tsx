import { Link } from "#components/layout/link.tsx";
import { Section } from "#components/layout/section.tsx";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { cached } from "#lib/db/cache.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

const IDEAS = [
  { title: "The top scorers", subject: "skaters", sort: "goals", position: undefined },
  { title: "Defenders with the most points", subject: "skaters", sort: "points", position: "D" },
  { title: "The best goalies", subject: "goalies", sort: "gsax", position: undefined },
] as const;

/** Comparisons to start from, for a reader who has chosen nobody yet. */
export async function suggestions(view: LeagueView) {
  const boards = await cached(view, "compare suggestions", () =>
    Promise.all(
      IDEAS.map(({ subject, sort, position }) =>
        queryBoard(view, subject, { ...DEFAULT_FILTERS, sort, position, columns: [sort], limit: 3 }),
      ),
    ),
  );
  const season = seasonLabel(boards[0].filters.season);
  return (
    <Section title={`Or start with the leaders of ${season}`}>
      <ul className="grid gap-3 md:grid-cols-3">
        {IDEAS.map(({ title }, i) => (
          <li key={title}>
            <Link
              href={`/${view.league.id}/compare?players=${boards[i].rows.map(({ id }) => id)}&season=${season}`}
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
