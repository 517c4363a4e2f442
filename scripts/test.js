/** Installs and builds what is missing, then runs the tests: with `--slow`, those that are left out. */
import "./build.js";
import { provideBrowser } from "./browser.js";
import { run, runAlongside } from "./shell.js";

const slow = process.argv.includes("--slow");

// They need no browser, and one can take a minute to install.
const unitTests = slow ? null : runAlongside("vitest", ["run"]);

const browser = await provideBrowser().catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});

await unitTests;
run("playwright", ["test", slow ? "--grep" : "--grep-invert", "@slow"], { CHROME_PATH: browser });
