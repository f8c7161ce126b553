import type { z } from "zod";
import type { DataRecord } from "#lib/boards/records.ts";
import type { LeagueView } from "#lib/db/published.ts";
import type { Reader } from "#lib/db/transaction.ts";
import type { GameTable } from "#lib/site/tables/game-table.ts";

/** Thrown for a path that names nothing. */
export class NotFound extends Error {}

/** Thrown for what an upgrade has made unreadable until the worker computes it again. */
export class BeingUpgraded extends Error {}

export interface Answer {
  /** Every row, to be paged for you; or, with `total`, just those of the page asked for. */
  rows: readonly DataRecord[];
  total?: number;
  /** A file's columns, where they are not the row schema's. */
  header?: readonly string[];
  /** Goes beside the rows in JSON. */
  about?: Record<string, unknown>;
}

export interface ApiRequest<Query> {
  query: Query;
  /** The `{name}` parts of the path. */
  path: Record<string, string>;
  paging: { page: number; limit: number; offset: number };
}

interface Description<Query extends z.ZodObject> {
  /** Below /api/v1. */
  path: string;
  summary: string;
  /** Its own parameters. Every endpoint also takes `page`, `limit` and `format`. */
  query: Query;
  row: z.ZodObject;
}

/** One whose path begins with `{league}`, answered from one published state of it. */
export interface LeagueEndpoint<Query extends z.ZodObject = z.ZodObject> extends Description<Query> {
  /** Streamed in place of `answer` when a file of every row is asked for. */
  table?: GameTable;
  answer(view: LeagueView, request: ApiRequest<z.output<Query>>): Promise<Answer>;
}

export interface SiteEndpoint extends Description<z.ZodObject> {
  answerForSite(db: Reader): Promise<Answer>;
}

export type Endpoint = LeagueEndpoint | SiteEndpoint;

/** Ties the type of `answer`'s query to the schema. */
export function leagueEndpoint<Query extends z.ZodObject>(endpoint: LeagueEndpoint<Query>): LeagueEndpoint {
  return endpoint;
}
