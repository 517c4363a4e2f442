/** Installs and builds what is missing, then runs the tests: with `--slow`, those that are left out. */
import "./build.js";
import { provideBrowser } from "./browser.js";
import { runAlongside } from "./shell.js";

const slow = process.argv.includes("--slow");

const unitTests = runAlongside("vitest", [
  "run",
  "--reporter=dot",
  `--tags-filter=${slow ? "slow" : "!slow"}`,
]);

const browser = await provideBrowser().catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});

// Each kind of test waits at times, and the other then has the use of every core.
const filter = [slow ? "--grep" : "--grep-invert", "@slow"];
const browserTests = runAlongside("playwright", ["test", ...filter], { CHROME_PATH: browser });

const results = { Unit: await unitTests, Browser: await browserTests };
for (const [kind, passed] of Object.entries(results)) {
  console.log(`${kind} tests ${passed ? "passed" : "failed: see above"}.`);
  if (!passed) process.exitCode = 1;
}
