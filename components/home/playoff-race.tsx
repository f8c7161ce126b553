import { teamHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { SeasonStory } from "#lib/site/season-story.ts";

interface Props {
  league: LeagueId;
  races: SeasonStory["races"];
  /** The season and day, for links to teams. */
  query: string;
}

export function PlayoffRace({ league, races, query }: Props) {
  return races.map(({ name, teams, inAbove }) => (
    <table key={name} className="w-full table-fixed text-sm tabular-nums" aria-label={name ?? "League"}>
      <thead className="text-xs text-muted">
        <tr className="*:pb-1 *:text-right *:font-semibold">
          <th scope="col" className="text-left! text-sm text-ink">
            {name ?? "Team"}
          </th>
          <th scope="col" className="w-8">
            GP
          </th>
          <th scope="col" className="w-10">
            PTS
          </th>
          {teams[0]?.chance && (
            <th scope="col" className="w-34">
              Playoff chance
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {teams.map(({ team, gp, points, chance }, at) => (
          <tr
            key={team.id}
            className={`text-right ${at === inAbove ? "border-t-2 border-accent" : "border-t"}`}
          >
            <th scope="row" className="py-1.5 text-left font-normal">
              <Link href={teamHref(league, team.abbrev, query)} className="quiet-link">
                {team.name}
              </Link>
            </th>
            <td className="text-muted">{gp}</td>
            <td className={chance ? "" : "font-semibold"}>{points}</td>
            {chance && (
              <td>
                <span className="grid grid-cols-[1fr_3.75rem] items-center pl-4 font-semibold">
                  <span
                    className="h-2 bg-accent/70"
                    style={{ width: `${Math.round(100 * chance.value)}%` }}
                  />
                  {chance.text}
                </span>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  ));
}
