import { type NextRequest, NextResponse } from "next/server";
import { EMBED_HEADER, splitEmbedPath } from "#components/figure/embed-address.ts";
import { readSite } from "#lib/db/read.ts";

function contentSecurityPolicy(nonce: string, isEmbed: boolean): string {
  // React's development build rebuilds server stack traces with eval.
  const development = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development}`,
    // Charts and formulas are laid out with style attributes, which cannot carry a nonce.
    "style-src 'self' 'unsafe-inline'",
    // A chart is drawn for download from an image of itself.
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${isEmbed ? "*" : "'none'"}`,
  ].join("; ");
}

/** A page cannot set its own status, so one that will say that the database is away is given its 503 here. */
async function isUnavailable(request: NextRequest): Promise<boolean> {
  // The router's own fetches keep their 200, or it would reload the whole page.
  if (!["document", "iframe"].includes(request.headers.get("Sec-Fetch-Dest") ?? "document")) return false;
  return readSite((db) => db.execute("select")).then(
    () => false,
    () => true,
  );
}

export async function proxy(request: NextRequest) {
  const { chart } = splitEmbedPath(request.nextUrl.pathname);
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()), chart !== undefined);
  // Next finds the nonce in the request's header, and puts it on the scripts that it writes.
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  headers.set(EMBED_HEADER, chart ?? "");
  const unavailable = await isUnavailable(request);
  return NextResponse.next({
    request: { headers },
    status: unavailable ? 503 : 200,
    headers: { "Content-Security-Policy": policy, ...(unavailable && { "Retry-After": "5" }) },
  });
}

export const config = { matcher: "/((?!api/|_next/static/).*)" };
