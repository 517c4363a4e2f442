/** Checks each part of the source against the globals that it may use. */
import { installPackages, run } from "./shell.js";

await installPackages();
for (const part of [".rules", ".node", ".tools", ".worker", ""]) {
  run("tsc", ["--project", `tsconfig${part}.json`, "--noEmit"]);
}
