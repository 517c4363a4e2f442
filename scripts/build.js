/** Builds the library and the command into dist/node, and the site into dist/web. */
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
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

/** @returns {void} */
function compressSite() {
  for (const path of filesIn("dist/web").filter((name) => /\.(html|js|css|svg)$/.test(name))) {
    const bytes = readFileSync(join(root, path));
    writeFileSync(join(root, `${path}.gz`), gzipSync(bytes, { level: 9 }));
    writeFileSync(join(root, `${path}.br`), brotliCompressSync(bytes));
  }
}

const settings = readdirSync(root).filter((name) => /^(package|tsconfig|vite\.config)/.test(name));
const inputs = [...settings, ...["src", "levels", "examples", "scripts"].flatMap(filesIn)];

installPackages();
whenChanged("dist/.built", inputs, () => {
  console.error("Building…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run("tsc", ["--project", "tsconfig.node.json"]);
  chmodSync(join(root, "dist/node/cli/main.js"), 0o755);
  run("vite", ["build", "--logLevel", "warn"]);
  compressSite();
});
