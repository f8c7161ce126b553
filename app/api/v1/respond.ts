import { FilterError, parseParams } from "#lib/boards/params.ts";
import { sourceOf } from "#lib/boards/records.ts";
import { isDatabaseAway } from "#lib/db/away.ts";
import { readLeague, readSite } from "#lib/db/read.ts";
import { toCsv } from "#lib/format/csv.ts";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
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

async function ask(endpoint: Endpoint, request: ApiRequest<Record<string, unknown>>) {
  if ("answerForSite" in endpoint) return { ...(await readSite(endpoint.answerForSite)), origin: undefined };
  const league = findLeague(request.path.league);
  if (!league) throw new NotFound(`The league must be one of ${LEAGUE_IDS.join(", ")}.`);
  const answer = await readLeague(league, async (view) => {
    const { releaseName: release, lastGameDate } = view.snapshot;
    const origin = { league: league.id, source: sourceOf(league), release, lastGameDate };
    return { ...(await endpoint.answer(view, request)), origin };
  });
  if (!answer) throw new NotFound(`No ${league.name} games are published.`);
  return answer;
}

async function answerTable(url: URL, segments: readonly string[]): Promise<Response> {
  const { endpoint, path } = findEndpoint(segments);
  const { format, page, limit, ...query } = parseParams(
    endpoint.query.safeExtend(commonParams.shape),
    url.searchParams,
  );
  const paging = pagingOf({ format, page, limit } as CommonParams);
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
  const source = answer.origin ? [answer.origin.source] : [];
  const cells = rows.map((row) => [...header.map((name) => row[name] ?? null), ...source]);
  const filename = `slotline-${segments.join("-").replace(/[^\w-]/g, "")}.csv`;
  return new Response(toCsv([...header, ...source.map(() => "source")], cells), {
    headers: {
      ...headers,
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${filename}"`,
    },
  });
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
