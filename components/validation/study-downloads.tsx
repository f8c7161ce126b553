import type { LeagueId } from "#lib/hockey/league.ts";

interface Props {
  league: LeagueId;
  /** What each table holds, by `study/table`. */
  tables: Record<string, string>;
}

export function StudyDownloads({ league, tables }: Props) {
  if (Object.keys(tables).length === 0) return null;
  return (
    <p className="mt-10 flex flex-wrap gap-x-4 gap-y-1 border-t pt-3 text-sm text-muted print:hidden">
      The figures behind this page, as CSV:
      {Object.entries(tables).map(([path, label]) => (
        <a key={path} href={`/api/v1/${league}/studies/${path}?format=csv`} className="link">
          {label}
        </a>
      ))}
    </p>
  );
}
