import type { Plugin } from "vite";

const WORKER_ADDRESS = /new URL\("([^"]+\.worker\.ts)", import\.meta\.url\)/g;

/**
 * Builds each `NAME.worker.ts` as one more entry of the site. Vite would bundle each apart, with its
 * own copy of the rules, and all of them count towards the offline download.
 */
export const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { code: /\.worker\.ts"/ },
    handler(code: string, importer: string): string {
      return code.replace(WORKER_ADDRESS, (_, id: string) => {
        const reference = this.emitFile({ type: "chunk", id, importer, preserveSignature: false });
        return `import.meta.ROLLUP_FILE_URL_${reference}`;
      });
    },
  },
};
