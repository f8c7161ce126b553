import createMDX from "@next/mdx";
import type { NextConfig } from "next";

// Pages also get a content security policy, from proxy.ts.
const SECURITY_HEADERS = Object.entries({
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}).map(([key, value]) => ({ key, value }));

const config: NextConfig = {
  // Left on, these write files into the project and look up new releases.
  agentRules: false,
  experimental: { agentUpgrade: false },
  devIndicators: false,
  poweredByHeader: false,
  // The front (workers/site) compresses, and gives one cached page to browsers and to link previews' robots alike.
  compress: false,
  htmlLimitedBots: /./,
  headers: () => [
    { source: "/:path*", headers: SECURITY_HEADERS },
    { source: "/((?!embed/).*)", headers: [{ key: "X-Frame-Options", value: "DENY" }] },
  ],
  rewrites: () => [{ source: "/embed/:chart/:page+", destination: "/:page+" }],
  images: { unoptimized: true },
  // The launcher builds a copy of the sources, whose packages are links to elsewhere under this root.
  turbopack: { root: process.env.SLOTLINE_BUNDLER_ROOT },
  // `npm test` checks types; a user's first build should not wait for, or need, the checker.
  typescript: { ignoreBuildErrors: true },
};

// Plugins go by name, because the bundler cannot be handed functions.
export default createMDX({
  options: { remarkPlugins: ["remark-gfm", "remark-math"], rehypePlugins: ["rehype-slug", "rehype-katex"] },
})(config);
