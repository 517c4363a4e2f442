import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "scripts/**/*.test.js"],
    setupFiles: ["src/seedProperties.testing.ts"],
    // Vitest's own loader turns each imported name into a getter, which slows searches fivefold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ["--import", "tsx"],
    isolate: false,
    maxWorkers: 2,
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});
