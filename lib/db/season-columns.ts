import { integer, smallint } from "drizzle-orm/pg-core";

/** The columns by which the runner files a dataset's rows, when it is stored by season. */
export const ofSeason = () => ({ snapshotId: integer().notNull(), season: smallint().notNull() });
