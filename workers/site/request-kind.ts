import { unescape as decode } from "node:querystring";

/** `stream` and `status` show the present moment. `asset` is part of the build. The rest follow what is published. */
export type RequestKind = "stream" | "status" | "asset" | "page" | "filtered" | "api" | "file";

/** These add up games one by one, or many seasons, where a plain page reads one season's totals. */
const COSTLY_FILTERS = ["from", "to", "through", "venue", "opponent", "last", "period", "score"];

export function kindOf(url: string): RequestKind {
  const { pathname, searchParams: query } = new URL(`http://site/${url.replace(/^(\w+:\/\/[^/]*)?\/*/, "")}`);
  // Every spelling of a path, and its embed, reach the same code.
  const path = decode(pathname).replace(/^\/embed\/[^/]+/, "");
  if (path.startsWith("/api/in-game/")) return "stream";
  if (path === "/status" || path === "/api/health") return "status";
  if (pathname.startsWith("/_next/static/")) return "asset";
  if (path.startsWith("/api/v1")) return (query.get("format") ?? "json") === "json" ? "api" : "file";
  const isCostly =
    COSTLY_FILTERS.some((name) => query.has(name)) ||
    ["season", "columns"].some((name) => query.get(name) === "all") ||
    path.endsWith("/share.png") ||
    path === "/sitemap.xml";
  return isCostly ? "filtered" : "page";
}
