/** Builds the site into dist/web, and the single file into dist and the site. */
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "vite";
import { buildSingleFile } from "./singleFile.ts";

const SITE = "dist/web";
const SINGLE_FILE = "recreio.html";

const toGzip = promisify(gzip);
const toBrotli = promisify(brotliCompress);

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.gz`, await toGzip(bytes, { level: 9 }));
  await writeFile(`${path}.br`, await toBrotli(bytes));
}

/** Brotli would take seconds over a file of this size, so it gets gzip alone. */
async function writeSingleFile(): Promise<void> {
  const page = await buildSingleFile();
  await writeFile(join("dist", SINGLE_FILE), page);
  await writeFile(join(SITE, SINGLE_FILE), page);
  await writeFile(join(SITE, `${SINGLE_FILE}.gz`), await toGzip(page));
}

await build({ logLevel: "warn" });

const texts = (await readdir(SITE, { recursive: true }))
  .filter((name) => /\.(html|js|css|svg)$/.test(name))
  .map((name) => join(SITE, name));
// Compressing runs on other threads, so the single file adds little to the wait.
await Promise.all([...texts.map(compress), writeSingleFile()]);
