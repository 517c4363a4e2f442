import { defineConfig } from "vitest/config";
import common from "../../vitest.config.ts";

export default defineConfig({
  test: {
    ...common.test,
    include: ["e2e/engines/tour.ts"],
    // These only guard against hangs, and are wide enough for WebGL drawn in software.
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    testTimeout: 180_000,
  },
});
