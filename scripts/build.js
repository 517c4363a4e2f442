/** Builds the library and the command into dist/node, the site into dist/web, and dist/recreio.html. */
import { chmodSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { installPackages, root, run, whenChanged } from "./shell.js";

/**
 * @param {string} folder
 * @returns {string[]} paths from the project's root
 */
function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(join(root, path)).isFile())
    .sort();
}

const settings = readdirSync(root).filter((name) => /^(package|tsconfig|vite\.config)/.test(name));
const inputs = [...settings, ...["src", "levels", "examples", "scripts"].flatMap(filesIn)];

installPackages();
whenChanged("dist/.built", inputs, () => {
  console.error("Building…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run("tsc", ["--project", "tsconfig.node.json"]);
  chmodSync(join(root, "dist/node/cli/main.js"), 0o755);
  run("tsx", ["scripts/buildWeb.ts"]);
});
