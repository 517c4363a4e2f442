import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import preact from "@preact/preset-vite";
import { defineConfig, type Plugin } from "vite";
import { botSandbox } from "./scripts/botSandbox.ts";
import { chunks } from "./scripts/chunks.ts";
import { leanSucrase } from "./scripts/leanSucrase.ts";
import { leanThree } from "./scripts/leanThree.ts";
import { lessonSources } from "./scripts/lessonSources.ts";
import { screenSizes } from "./scripts/screenSizes.ts";
import { writeServiceWorker } from "./scripts/serviceWorker.ts";
import { sharedWorkers } from "./scripts/sharedWorkers.ts";
import { BUILD_TARGET } from "./scripts/targets.ts";
import { formatMap, parseMap } from "./src/games/caper/map.ts";

const LEVELS_MODULE = "virtual:levels";
const LEVELS_FOLDER = fileURLToPath(new URL("levels", import.meta.url));

/** Reads a level however it was saved, and stops the build at one that is broken. */
function readLevel(file: string): { name: string; map: string } {
  try {
    const map = formatMap(parseMap(readFileSync(join(LEVELS_FOLDER, file))));
    return { name: basename(file, ".map"), map };
  } catch (error) {
    throw new Error(`levels/${file}: ${(error as Error).message}`);
  }
}

/** One module holds them all, because Vite takes any `.map` file for a source map. */
const levels: Plugin = {
  name: "caper-levels",
  resolveId: (id) => (id === LEVELS_MODULE ? `\0${id}` : null),
  load(id) {
    if (id !== `\0${LEVELS_MODULE}`) return null;
    const files = readdirSync(LEVELS_FOLDER).filter((file) => file.endsWith(".map"));
    return `export default ${JSON.stringify(files.sort().map(readLevel))}`;
  },
};

/** Each stroke of an icon has a random key, which does not compress and which no fixed list needs. */
const iconsWithoutKeys: Plugin = {
  name: "icons-without-keys",
  transform: {
    filter: { id: /\/lucide-preact\/dist\/esm\/icons\// },
    handler: (code) => code.replace(/\bkey: "\w+"/g, ""),
  },
};

const serviceWorker: Plugin = {
  name: "service-worker",
  async writeBundle({ dir }) {
    if (dir) await writeServiceWorker(dir);
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built site run from any folder.
  base: "./",
  plugins: [
    levels,
    lessonSources,
    leanSucrase,
    leanThree,
    iconsWithoutKeys,
    sharedWorkers,
    botSandbox,
    preact({ reactAliasesEnabled: false }),
    serviceWorker,
  ],
  css: { postcss: { plugins: [screenSizes] } },
  server: {
    host: "127.0.0.1",
    // Rooms and classes come from `npm start`, run beside this.
    proxy: { "^/(healthz|classes/|socket\\.io/)": { target: "http://127.0.0.1:4180", ws: true } },
  },
  build: {
    target: BUILD_TARGET,
    outDir: "../../dist/web",
    emptyOutDir: true,
    // An inlined file would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    // Two chunks are large, and each loads with one screen only: three.js, and the bot editor.
    chunkSizeWarningLimit: 1000,
    // One style sheet compresses to half the size of forty small ones.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Scripts name one another, so short names make a smaller download.
      output: { chunkFileNames: "assets/[hash].js", codeSplitting: chunks },
    },
  },
});
