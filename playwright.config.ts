import { defineConfig } from "@playwright/test";
import { BROWSER_ARGUMENTS, findBrowser } from "./scripts/browser.js";

/** A name for this machine that browsers do not trust, as they do not trust a school's own server. */
export const SCHOOL = "school.test";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  // Each worker starts a browser and warms tabs of its own, so more than one per core is waste.
  workers: 2,
  reporter: "dot",
  // Only guards against hangs, and wide enough for WebGL drawn in software.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: "en-US",
    // Each frame of decoration is drawn in software, so a test that wants them asks for them.
    reducedMotion: "reduce",
    // A service worker would download the whole site for each test, and bypass `page.route`.
    serviceWorkers: "block",
    // Just large enough for the desktop layout, as every pixel costs.
    viewport: { width: 960, height: 600 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [...BROWSER_ARGUMENTS, `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`],
    },
  },
});
