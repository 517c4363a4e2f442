/** Installs and builds what is missing, then runs the unit tests and the browser tests. */
import "./build.js";
import { provideBrowser } from "./browser.js";
import { run } from "./shell.js";

const browser = await provideBrowser().catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});

run("vitest", ["run"]);
run("playwright", ["test"], { CHROME_PATH: browser });
