/** Runs one of the project's tools, installing them first on a fresh clone. */
import { installPackages, run } from "./shell.js";

const [tool, ...args] = process.argv.slice(2);
await installPackages();
run(tool, args);
