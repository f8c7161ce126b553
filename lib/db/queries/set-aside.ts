import { asc, eq, isNull, or } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { setAsideFiles } from "../schema/source.ts";

const MOST_LISTED = 300;

export interface SetAsideFile {
  name: string;
  gameId: number | null;
  cause: string;
}

/** A league's files that could not be used, and those too broken to name a league. Folders are the operator's business. */
export async function querySetAside({
  db,
  league,
}: LeagueView): Promise<{ total: number; files: SetAsideFile[] }> {
  const ours = or(eq(setAsideFiles.league, league.id), isNull(setAsideFiles.league));
  const rows = await db
    .select()
    .from(setAsideFiles)
    .where(ours)
    .orderBy(asc(setAsideFiles.path))
    .limit(MOST_LISTED);
  return {
    total: await db.$count(setAsideFiles, ours),
    files: rows.map((row) => ({ ...forReaders(row), gameId: row.gameId })),
  };
}

/** A file and its fault as a public page may tell them. */
export function forReaders({ path, cause }: { path: string; cause: string }): Omit<SetAsideFile, "gameId"> {
  const name = fileName(path);
  return { name, cause: withoutFolders(cause.replaceAll(path, () => name)) };
}

function fileName(path: string): string {
  return path.replace(/^.*[\\/]/s, "");
}

/** A system error quotes the path that it failed on. */
function withoutFolders(text: string): string {
  return text.replace(/'(?:[A-Z]:)?[\\/][^']*[\\/]/g, "'").replace(/(?<=^|[\s("])\/\S*\//g, "");
}
