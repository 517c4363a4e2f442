import { readFileSync } from "node:fs";
import preact from "@preact/preset-vite";
import { defineConfig, type Plugin } from "vite";
import { formatMap, parseMap } from "./src/games/caper/map.ts";

/** Reads a level however it was saved, and stops the build at one that is broken. */
const levels: Plugin = {
  name: "caper-levels",
  load(id) {
    const [path, query = ""] = id.split("?");
    if (!new URLSearchParams(query).has("level")) return;
    return `export default ${JSON.stringify(formatMap(parseMap(readFileSync(path))))}`;
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built site run from any folder.
  base: "./",
  plugins: [levels, preact({ reactAliasesEnabled: false })],
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // An inlined file would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    // three.js is one large chunk, and only Batalha Naval loads it.
    chunkSizeWarningLimit: 700,
  },
});
