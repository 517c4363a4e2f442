import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "scripts/**/*.test.js"],
    setupFiles: ["src/seedProperties.testing.ts"],
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
});
