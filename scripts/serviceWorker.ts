/** Gives a built site its service worker, which must list the site's files. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type { Build } from "../src/web/kit/offline/protocol.ts";
import { BUILD_TARGET } from "./targets.ts";

const SOURCE = fileURLToPath(new URL("../src/web/serviceWorker.ts", import.meta.url));
/** The single file is a download. The app's icons are fetched on installing, and the system keeps them. */
const NOT_STORED = /^(sw\.js|recreio\.html|[\w-]+\.png)$|\.(gz|br)$/;

export function describeBuild(folder: string): Build {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile() && !NOT_STORED.test(path))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

  const hash = createHash("sha256").update(readFileSync(SOURCE));
  for (const path of files) hash.update(path).update(readFileSync(join(folder, path)));

  const page = readFileSync(join(folder, "index.html"), "utf8");
  const entryScript = /<script type="module" [^>]*src="\.\/([^"]+)"/.exec(page)?.[1];
  if (!entryScript) throw new Error(`${folder}/index.html loads no script.`);

  return { version: hash.digest("hex").slice(0, 16), entryScript, files };
}

export async function writeServiceWorker(folder: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: { BUILD: JSON.stringify(describeBuild(folder)) },
    build: {
      target: BUILD_TARGET,
      outDir: folder,
      emptyOutDir: false,
      // A classic script, because not every browser runs a service worker as a module.
      rolldownOptions: { input: SOURCE, output: { format: "iife", entryFileNames: "sw.js" } },
    },
  });
}
