import { UrlProvider } from "#components/controls/url-provider.tsx";
import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/source-serif-4/wght.css";
import "./globals.css";
import sans from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import serif from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2";
import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { EMBED_HEADER } from "#components/figure/embed-address.ts";
import { EmbeddedProvider } from "#components/figure/embedding.tsx";
import { Footer } from "#components/layout/footer.tsx";
import { Masthead } from "#components/layout/masthead.tsx";
import { publishedLeagues } from "./_shared/published-leagues.ts";

// Every page reads the database, and the build must not.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Slotline: expected goals for hockey", template: "%s · Slotline" },
  description: "Who is good, who is lucky and who deserved to win, from a model that never sees the result.",
};

/** One chart, for another site to frame. It takes the light theme, as most articles do. */
function EmbedLayout({ chart, children }: { chart: string; children: ReactNode }) {
  return (
    <html lang="en" data-theme="light">
      <body className="p-4 antialiased">
        <main className="embed">
          <EmbeddedProvider chart={chart}>
            <UrlProvider>{children}</UrlProvider>
          </EmbeddedProvider>
        </main>
        <p className="text-sm text-muted">This Slotline chart is not available.</p>
      </body>
    </html>
  );
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  for (const font of [sans, serif]) preload(font, { as: "font", type: "font/woff2", crossOrigin: "" });
  const chart = (await headers()).get(EMBED_HEADER);
  if (chart) return <EmbedLayout chart={chart}>{children}</EmbedLayout>;
  const chosen = (await cookies()).get("theme")?.value;
  return (
    <html lang="en" data-theme={["light", "dark"].find((theme) => theme === chosen)}>
      <body className="flex min-h-svh flex-col antialiased">
        <a href="#main" className="button fixed top-2 left-2 z-50 not-focus:sr-only">
          Skip to content
        </a>

        <Masthead published={await publishedLeagues()} />
        <main id="main" className="page-width flex-1">
          <UrlProvider>{children}</UrlProvider>
        </main>
        <Footer />
      </body>
    </html>
  );
}
