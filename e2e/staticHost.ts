/** A plain static host, to which a test uploads builds. */
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { writeServiceWorker } from "../scripts/serviceWorker.ts";

const FOR_GOOD = "public, max-age=31536000, immutable";

/** A careless host marks every asset's answer as lasting, and answers for a missing file with a page. */
export async function startStaticHost({ isCareless = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), "recreio-host-"));
  const files = sirv(root, { dev: true });

  function answerCarelessly(request, response) {
    if (request.url.includes("/assets/")) response.setHeader("Cache-Control", FOR_GOOD);
    files(request, response, () =>
      response.setHeader("Content-Type", "text/html").end("<!doctype html>"),
    );
  }

  const server = createServer((request, response) => {
    // As many hosts do, to keep addresses short.
    if (request.url.endsWith("/index.html")) response.writeHead(301, { Location: "./" }).end();
    else if (isCareless) answerCarelessly(request, response);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Replaces all that the folder held with the built site. */
  function upload(folder) {
    const site = join(root, folder);
    rmSync(site, { recursive: true, force: true });
    cpSync("dist/web", site, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    return site;
  }

  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    upload,
    async uploadNextBuild(folder) {
      const site = upload(folder);
      renameEveryScript(site);
      await writeServiceWorker(site);
      return site;
    },
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

/** The hardest next build for an old tab: none of its scripts is left under the old name. */
function renameEveryScript(site) {
  const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (text) =>
    scripts.reduce((result, name) => result.replaceAll(name, `${name.slice(0, -3)}.next.js`), text);

  for (const path of ["index.html", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(site, path), "utf8");
    rmSync(join(site, path));
    writeFileSync(join(site, renamed(path)), renamed(text));
  }
}
