// A chart's own address is its page's, after `/embed/{chart}`. `next.config.ts` routes it to that page.

/** The proxy's way of telling the root layout that the request is for an embed. */
export const EMBED_HEADER = "x-embedded-chart";

export function embedPath(chart: string, pagePath: string): string {
  return `/embed/${chart}${pagePath}`;
}

/** An address's chart, if it is an embed's, and its page. */
export function splitEmbedPath(path: string): { chart?: string; pagePath: string } {
  const [, chart, pagePath = path] = /^\/embed\/([^/]+)(\/.+)$/.exec(path) ?? [];
  return { chart, pagePath };
}
