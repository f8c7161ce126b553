import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      name: "write-ups",
      async transform(source, id) {
        if (!id.endsWith(".mdx")) return;
        const { compile } = await import("@mdx-js/mdx");
        const { default: remarkMath } = await import("remark-math");
        return String(await compile(source, { remarkPlugins: [remarkMath] }));
      },
    },
  ],
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    globalSetup: "tests/support/global-setup.ts",
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
