/** Installs and builds what is missing or stale, then runs the command with the same arguments. */
import "./build.js";

await import(new URL("../dist/node/cli/main.js", import.meta.url).href);
