import { Link } from "#components/layout/link.tsx";
import { ScrollRegion } from "#components/table/scroll-region.tsx";
import type { Team } from "#lib/hockey/game.ts";
import type { StandingsBlock } from "#lib/hockey/standings/groupings.ts";
import type { StandingsRow } from "#lib/hockey/standings/table.ts";
import type { StandingsColumn } from "./columns.ts";

interface Props {
  label: string;
  blocks: readonly StandingsBlock[];
  columns: readonly StandingsColumn[];
  /** Null for a team with no page yet. */
  hrefOf(team: Team): string | null;
}

/** The last team in a playoff place, if all above it are in and all below are out. */
function lastIn(rows: readonly StandingsRow[]): StandingsRow | undefined {
  const last = rows.findLastIndex(({ playoffPlace }) => playoffPlace);
  return rows.findIndex(({ playoffPlace }) => !playoffPlace) === last + 1 ? rows[last] : undefined;
}

/** The league's order is the point, so unlike the site's other tables this one does not sort. */
export function StandingsTable({ label, blocks, columns, hrefOf }: Props) {
  return (
    <ScrollRegion label={label}>
      <table className="data-table standings" aria-label={label}>
        {blocks.map(({ title, rows }) => (
          <tbody key={title}>
            <tr data-headings>
              <th scope="col">{title ?? "Team"}</th>
              {columns.map(({ label, definition }) => (
                <th key={label} scope="col" title={definition}>
                  {label}
                </th>
              ))}
            </tr>
            {rows.map((row, at) => (
              <tr key={row.team.id} data-last-in={row === lastIn(rows) ? "" : undefined}>
                <th scope="row" data-rank={at + 1}>
                  <TeamName row={row} href={hrefOf(row.team)} />
                </th>
                {columns.map(({ label, text, isKey }) => (
                  <td key={label} data-sorted={isKey ? "" : undefined}>
                    {text(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </ScrollRegion>
  );
}

function TeamName({ row: { team, playoffPlace }, href }: { row: StandingsRow; href: string | null }) {
  const name = (
    <>
      <span className="max-sm:hidden">{team.place} </span>
      {team.name}
    </>
  );
  return (
    <>
      {href ? <Link href={href}>{name}</Link> : name}
      {playoffPlace && (
        <span role="img" aria-label="in a playoff place" className="ml-1.5 text-accent">
          •
        </span>
      )}
    </>
  );
}
