import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built site run from any folder.
  base: "./",
  plugins: [preact({ reactAliasesEnabled: false })],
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
