import { FilterError, parseParams } from "#lib/boards/params.ts";
import { sourceOf } from "#lib/boards/records.ts";
import { isDatabaseAway } from "#lib/db/away.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { readLeague, readSite } from "#lib/db/read.ts";
import { columnsOf, rowsOf, withSource } from "#lib/format/columns.ts";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { fileResponse, openDownload } from "./download.ts";
import { type ApiRequest, BeingUpgraded, type Endpoint, NotFound } from "./endpoint.ts";
import { ENDPOINTS } from "./endpoints.ts";
import { openApiDocument } from "./openapi.ts";
import { type CommonParams, commonParams, pagingOf, tooManyRows } from "./paging.ts";

const HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Link, X-Total-Count",
  "Cache-Control": "no-cache",
  "X-Content-Type-Options": "nosniff",
};

function findEndpoint(segments: readonly string[]): { endpoint: Endpoint; path: Record<string, string> } {
  for (const endpoint of ENDPOINTS) {
    const parts = endpoint.path.split("/").slice(1);
    const path: Record<string, string> = {};
    const fits = (part: string, index: number) => {
      if (part.startsWith("{")) path[part.slice(1, -1)] = segments[index];
      return part.startsWith("{") || part === segments[index];
    };
    if (parts.length === segments.length && parts.every(fits)) return { endpoint, path };
  }
  throw new NotFound("There is no such endpoint. /api/v1/openapi.json lists them.");
}

async function inLeague<T>(id: string, read: (view: LeagueView) => Promise<T>): Promise<T> {
  const league = findLeague(id);
  if (!league) throw new NotFound(`The league must be one of ${LEAGUE_IDS.join(", ")}.`);
  const answer = await readLeague(league, read);
  if (!answer) throw new NotFound(`No ${league.name} games are published.`);
  return answer;
}

async function ask(endpoint: Endpoint, request: ApiRequest<Record<string, unknown>>) {
  if ("answerForSite" in endpoint) return { ...(await readSite(endpoint.answerForSite)), origin: undefined };
  return inLeague(request.path.league, async (view) => {
    const { releaseName: release, lastGameDate } = view.snapshot;
    const origin = { league: view.league.id, source: sourceOf(view.league), release, lastGameDate };
    return { ...(await endpoint.answer(view, request)), origin };
  });
}

async function answerTable(url: URL, segments: readonly string[]): Promise<Response> {
  const { endpoint, path } = findEndpoint(segments);
  const given = parseParams(endpoint.query.safeExtend(commonParams.shape), url.searchParams);
  const { format, page, limit, ...query } = given as CommonParams & Record<string, unknown>;
  const paging = pagingOf({ format, page, limit });
  const name = segments.join("-");
  const table = "table" in endpoint && endpoint.table;
  if (table && paging.whole && format !== "json") {
    const { file, total } = await inLeague(path.league, (view) => openDownload(view, table, query));
    return fileResponse(file, name, format, {
      ...HEADERS,
      ...(total !== undefined && { "X-Total-Count": String(total) }),
    });
  }

  const answer = await ask(endpoint, { query, path, paging });
  const total = answer.total ?? answer.rows.length;
  if (paging.whole && total > paging.limit) throw tooManyRows(total);
  const end = paging.offset + paging.limit;
  const rows = answer.total === undefined ? answer.rows.slice(paging.offset, end) : answer.rows;

  const nextParams = new URLSearchParams(url.searchParams);
  nextParams.set("page", String(paging.page + 1));
  const next = end < total ? `${url.pathname}?${nextParams}` : null;
  const headers = {
    ...HEADERS,
    "X-Total-Count": String(total),
    ...(next && { Link: `<${next}>; rel="next"` }),
  };
  if (format === "json") {
    const body = {
      ...answer.origin,
      ...answer.about,
      page: paging.page,
      limit: paging.limit,
      total,
      next,
      data: rows,
    };
    return Response.json(body, { headers });
  }

  const header = answer.header ?? Object.keys(endpoint.row.shape);
  const cells = rowsOf(rows, header);
  const file = { columns: columnsOf(endpoint.row, header, cells), batches: [cells] };
  return fileResponse(answer.origin ? withSource(file, answer.origin.source) : file, name, format, headers);
}

/** Answers a GET for the path `segments` below /api/v1. */
export async function respond(url: URL, segments: readonly string[]): Promise<Response> {
  const refuse = (status: number, body: object, more = {}) =>
    Response.json(body, { status, headers: { ...HEADERS, ...more } });
  try {
    const wantsDocument = ["", "openapi.json"].includes(segments.join("/"));
    return wantsDocument
      ? Response.json(openApiDocument(), { headers: HEADERS })
      : await answerTable(url, segments);
  } catch (error) {
    if (error instanceof FilterError)
      return refuse(400, { error: `${error.message}.`, parameter: error.parameter });
    if (error instanceof NotFound) return refuse(404, { error: error.message });
    if (error instanceof BeingUpgraded) return refuse(503, { error: error.message }, { "Retry-After": "60" });
    if (isDatabaseAway(error))
      return refuse(503, { error: "The database is not answering." }, { "Retry-After": "5" });
    throw error;
  }
}
