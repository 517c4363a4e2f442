/** Builds the library and the command into dist/node, the site into dist/web, and dist/recreio.html. */
import { chmodSync, copyFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { installPackages, root, runAlongside, whenChanged } from "./shell.js";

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

await installPackages();
await whenChanged("dist/.built", inputs, async () => {
  console.error("Building…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const results = await Promise.all([
    runAlongside("tsc", ["--project", "tsconfig.node.json"]),
    runAlongside("tsx", ["scripts/buildWeb.ts"]),
  ]);
  if (results.includes(false)) process.exit(1);
  chmodSync(join(root, "dist/node/cli/main.js"), 0o755);
  const runner = "cli/arena/botMain.py";
  copyFileSync(join(root, "src", runner), join(root, "dist/node", runner));
});
