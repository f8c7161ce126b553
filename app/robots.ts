import type { MetadataRoute } from "next";
import { siteOrigin } from "./_shared/site-origin.ts";

export const dynamic = "force-dynamic";

/** Every filter is in the query, and their combinations have no end. Link previews need their pictures. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const origin = await siteOrigin();
  return {
    rules: {
      userAgent: "*",
      allow: ["/_next/", "/*/share.png"],
      disallow: ["/*?", "/api/", "/embed/", "/status"],
    },
    sitemap: origin && new URL("/sitemap.xml", origin).href,
  };
}
