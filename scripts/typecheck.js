/** Checks each part of the source against the globals that it may use. */
import { installPackages, run } from "./shell.js";

installPackages();
for (const project of ["tsconfig.rules", "tsconfig.node", "tsconfig.tools", "tsconfig"]) {
  run("tsc", ["--project", `${project}.json`, "--noEmit"]);
}
