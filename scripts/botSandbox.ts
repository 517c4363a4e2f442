/** Builds the two halves of the lab's sandbox: `run.html`, and the script of the worker it starts. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { BUILD_TARGET } from "./targets.ts";

const FOLDER = new URL("../src/web/features/lab/bot/sandbox/", import.meta.url);
const SCRIPT_MODULE = "virtual:sandbox";
const PAGE = "run.html";

function pageWithHash(): string {
  const page = readFileSync(new URL(PAGE, FOLDER), "utf8");
  const script = /<script>(.*)<\/script>/s.exec(page)?.[1] ?? "";
  const hash = createHash("sha256").update(script).digest("base64");
  return page.replace("SCRIPT_HASH", `sha256-${hash}`);
}

/** The worker can fetch nothing, so it is one classic script with its own copy of the library. */
async function bundleWorker(): Promise<string> {
  const input = fileURLToPath(new URL("inside.ts", FOLDER));
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      target: BUILD_TARGET,
      write: false,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;

  // Without a name, every line of a stack trace would hold the whole script as its address.
  return `${output[0].code}\n//# sourceURL=recreio.js`;
}

export const botSandbox: Plugin = {
  name: "bot-sandbox",
  resolveId: (id) => (id === SCRIPT_MODULE ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${SCRIPT_MODULE}`) return null;
    return `export default ${JSON.stringify(await bundleWorker())}`;
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: PAGE, source: pageWithHash() });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${PAGE}`, (_, response) => {
      response.setHeader("Content-Type", "text/html").end(pageWithHash());
    });
  },
};
