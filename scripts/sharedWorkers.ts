import type { Plugin } from "vite";

/** How the source starts a worker: its first group is the worker's path. */
export const NEW_WORKER =
  /new Worker\(\s*new URL\("([^"]+\.worker\.ts)", import\.meta\.url\),\s*\{\s*type: "module",?\s*\},?\s*\)/g;

/**
 * Builds each `NAME.worker.ts` as one more entry of the site. Vite would bundle each apart, with its
 * own copy of the rules, and all of them count towards the offline download.
 */
export const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: (_, { command, mode }) => command === "build" && mode !== "single-file",
  enforce: "pre",
  transform: {
    filter: { code: /\.worker\.ts"/ },
    handler(code: string, importer: string): string {
      return code.replace(NEW_WORKER, (_, id: string) => {
        const reference = this.emitFile({ type: "chunk", id, importer, preserveSignature: false });
        return `new Worker(import.meta.ROLLUP_FILE_URL_${reference}, { type: "module" })`;
      });
    },
  },
};
