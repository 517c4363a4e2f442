/**
 * Builds dist/recreio.html: the site's source and settings, packed into one page. A page opened
 * from a disk may not load modules, workers or fonts from other files, so it has to hold them all.
 */
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build, mergeConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import site from "../vite.config.ts";
import { NEW_WORKER } from "./sharedWorkers.ts";

const PAGE = "index.html";
const WORKERS_ENTRY = "\0workers";
/** The tags for installing the site, and the script that leads from it to the single file. */
const SITE_ONLY = /rel="(manifest|apple-touch-icon)"|from-disk\.js/;

/** The text of each built file, by its path from the site's folder. */
type Files = Map<string, string>;

/** Builds in memory. Lazy screens join the one script, and still run only when they are opened. */
async function bundle(settings: UserConfig): Promise<Files> {
  const inOnePiece: UserConfig = {
    mode: "single-file",
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  };
  const config = mergeConfig(mergeConfig(site, inOnePiece), settings);
  const { output } = (await build({ ...config, configFile: false })) as Rolldown.RolldownOutput;

  return new Map(
    output.map((file) => [
      file.fileName,
      file.type === "chunk" ? file.code : Buffer.from(file.source).toString(),
    ]),
  );
}

/** Makes every worker start from one script, `WORKERS_ADDRESS`, and adds its path to `workers`. */
function redirectWorkers(workers: Set<string>): Plugin {
  return {
    name: "redirect-workers",
    enforce: "pre",
    transform: {
      filter: { code: /\.worker\.ts"/ },
      handler: (code, importer) =>
        code.replace(NEW_WORKER, (_, path: string) => {
          const worker = resolve(dirname(importer), path);
          workers.add(worker);
          return `new Worker(WORKERS_ADDRESS, { name: ${JSON.stringify(nameOf(worker))} })`;
        }),
    },
  };
}

/** The same on every machine, unlike the whole path. */
function nameOf(worker: string): string {
  return relative(".", worker).replaceAll(sep, "/");
}

/** One script for all, with one copy of the rules. A worker runs the part that has its name. */
async function bundleWorkers(workers: ReadonlySet<string>): Promise<string> {
  const parts = [...workers]
    .sort()
    .map((path) => `${JSON.stringify(nameOf(path))}: () => import(${JSON.stringify(path)})`);
  const entry: Plugin = {
    name: "workers-entry",
    resolveId: (id) => (id === WORKERS_ENTRY ? id : null),
    // Reporting a failure gives the page the `error` event that it gets on the site.
    load: (id) => (id === WORKERS_ENTRY ? `({ ${parts} })[self.name]().catch(reportError);` : null),
  };

  const files = await bundle({
    plugins: [entry],
    build: {
      rolldownOptions: {
        input: WORKERS_ENTRY,
        // Chromium starts no module worker from a `blob:` address in a page opened from a disk.
        output: { format: "iife", entryFileNames: "workers.js" },
        transform: { define: { "import.meta": "{}" } },
      },
    },
  });
  return take(files, "workers.js");
}

/** Removes a built file from the list and gives it. Those in `public` are not built, only copied. */
function take(files: Files, path: string): string {
  const text = files.get(path) ?? readFileSync(join(site.root ?? ".", "public", path), "utf8");
  files.delete(path);
  return text;
}

/** Inside a script, these would change where the browser thinks that the script ends. */
function escapeScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\u003c");
}

/** Puts each file that the page names in the place of its tag. */
function inlineFiles(files: Files, prelude: string): string {
  const tags =
    /<script [^>]*src="\.\/([^"]+)"[^>]*><\/script>|<link [^>]*href="\.\/([^"]+)"[^>]*>/g;

  return take(files, PAGE).replace(tags, (tag, script?: string, link = "") => {
    if (script && tag.includes('type="module"')) {
      return `<script type="module">${escapeScript(prelude + take(files, script))}</script>`;
    }
    if (tag.includes('rel="stylesheet"')) return `<style>${take(files, link)}</style>`;
    if (tag.includes('rel="icon"')) {
      return `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(take(files, link))}">`;
    }
    if (SITE_ONLY.test(tag)) return "";
    throw new Error(`The single file has no place for ${tag}.`);
  });
}

/** Gives the text of the page. */
export async function buildSingleFile(): Promise<string> {
  const workers = new Set<string>();
  const files = await bundle({ plugins: [redirectWorkers(workers)] });
  const workersScript = JSON.stringify(await bundleWorkers(workers));

  const framePaths = [...files.keys()].filter((path) => path.endsWith(".html") && path !== PAGE);
  const framePages = Object.fromEntries(framePaths.map((path) => [path, take(files, path)]));

  const prelude = `
    const FRAME_PAGES = ${JSON.stringify(framePages)};
    const WORKERS_ADDRESS = URL.createObjectURL(
      new Blob([${workersScript}], { type: "text/javascript" }),
    );`;
  const page = inlineFiles(files, prelude);
  if (files.size > 0) throw new Error(`The single file has no place for ${[...files.keys()]}.`);
  return page;
}
