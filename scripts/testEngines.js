/** Tours the built arcade in Firefox and WebKit. On Debian it first installs what is missing. */
import "./build.js";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installFromDebian, isDebian } from "./browser.js";
import { run } from "./shell.js";

/** Each program that is needed, and the Debian package that has it. */
const PACKAGES = {
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
  ...(process.env.FIREFOX_PATH ? {} : { "firefox-esr": "firefox-esr" }),
};

const folders = (process.env.PATH ?? "").split(delimiter);
const missing = Object.entries(PACKAGES).filter(
  ([program]) => !folders.some((folder) => existsSync(join(folder, program))),
);

if (missing.length > 0 && !isDebian()) {
  console.error(`These programs must be on the PATH: ${missing.map(([name]) => name).join(", ")}.`);
  process.exit(1);
}
if (missing.length > 0) installFromDebian(missing.map(([, name]) => name));

const vitest = ["vitest", "run", "--config", "e2e/engines/vitest.config.ts"];
run("xvfb-run", ["--auto-servernum", ...vitest, ...process.argv.slice(2)]);
