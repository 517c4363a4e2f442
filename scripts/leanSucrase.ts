/**
 * Sucrase imports all its transforms, and a bot needs only the one that removes types. In the page
 * the others are left empty, which takes 20 kB off the download. They never run with our options.
 */
import type { Plugin } from "vite";

const UNUSED_MODULES = [
  "CJSImportProcessor",
  "computeSourceMap",
  "formatTokens",
  // It only checks the options, which are fixed.
  "Options",
  "parser/plugins/flow",
  "parser/plugins/jsx/index",
  "transformers/CJSImportTransformer",
  "transformers/FlowTransformer",
  "transformers/JestHoistTransformer",
  "transformers/NumericSeparatorTransformer",
  "transformers/OptionalCatchBindingTransformer",
  "transformers/OptionalChainingNullishTransformer",
  "transformers/ReactDisplayNameTransformer",
  "transformers/ReactHotLoaderTransformer",
  "transformers/JSXTransformer",
];

export const leanSucrase: Plugin = {
  name: "lean-sucrase",
  transform: {
    filter: { id: new RegExp(`/sucrase/dist/esm/(${UNUSED_MODULES.join("|")})\\.js$`) },
    handler(code: string): string {
      const names = [...code.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
      const empty = names.map((name) => `export function ${name}() {}`);
      return [...empty, "export default null;"].join("\n");
    },
  },
};
