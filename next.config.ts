import createMDX from "@next/mdx";
import type { NextConfig } from "next";

const config: NextConfig = {
  // Left on, these write files into the project and look up new releases.
  agentRules: false,
  experimental: { agentUpgrade: false },
  devIndicators: false,
  poweredByHeader: false,
  // `npm test` checks types; a user's first build should not wait for, or need, the checker.
  typescript: { ignoreBuildErrors: true },
};

// Plugins go by name, because the bundler cannot be handed functions.
export default createMDX({
  options: { remarkPlugins: ["remark-gfm", "remark-math"], rehypePlugins: ["rehype-slug", "rehype-katex"] },
})(config);
