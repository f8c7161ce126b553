import type { Metadata } from "next";
import type { League } from "#lib/hockey/league.ts";
import { siteOrigin } from "./site-origin.ts";

export const SHARE_SIZE = { width: 1200, height: 630 };

export function titleIn(league: League, title: string): string {
  return `${title} · ${league.name}${league.simulated ? " (simulated)" : ""}`;
}

export interface Shared {
  title: string;
  description?: string;
  /** Its path under the league's. */
  image?: string;
}

/** A page's title and link preview. A preview needs a whole address, so it takes the one the reader came by. */
export async function shareMetadata(
  league: League,
  { title, description, image }: Shared,
): Promise<Metadata> {
  const base = await siteOrigin();
  const images =
    base && image ? [{ url: new URL(`/${league.id}${image}`, base), alt: title, ...SHARE_SIZE }] : [];
  return {
    title: titleIn(league, title),
    description,
    metadataBase: base,
    openGraph: { siteName: "Slotline", images },
  };
}
