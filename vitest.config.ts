import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "scripts/**/*.test.js"],
    setupFiles: ["src/seedProperties.testing.ts"],
    // Vitest's own loader turns each imported name into a getter, which slows searches fivefold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The searches make much short-lived garbage, and a larger nursery is swept less often.
    execArgv: ["--import", "tsx", "--min-semi-space-size=32", "--max-semi-space-size=64"],
    isolate: false,
    tags: [{ name: "slow", description: "Left to `npm run test:slow`." }],
    maxWorkers: 2,
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});
