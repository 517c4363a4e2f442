/** Installs and builds what is missing, and runs the unit tests and then the browser tests. */
import { provideBrowser } from "./browser.js";
import { installPackages, run, runAlongside } from "./shell.js";

installPackages();

// They need neither the build nor a browser, and a browser can take a minute to install.
const unitTests = runAlongside("vitest", ["run"]);

await import("./build.js");
const browser = await provideBrowser().catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});

await unitTests;
run("playwright", ["test"], { CHROME_PATH: browser });
