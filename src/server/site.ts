/** Serves the built arcade. Each request looks at the disk, so the files may change at any time. */
import { once } from "node:events";
import { access } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, posix } from "node:path";
import { contentType } from "mime-types";
import Negotiator from "negotiator";
import send from "send";
import type { Report } from "./store/backend.ts";
import { pathOf, refuse } from "./webServer.ts";

const FOR_GOOD = "public, max-age=31536000, immutable";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Before Safari 16.4, the lab's editor can only add its styles as a <style> element.
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
  "object-src 'none'",
].join("; ");

/** The lab's sandbox states its own policy, and a browser would enforce both. */
const SANDBOX_PAGE = "/run.html";
const SANDBOX_POLICY = "frame-ancestors 'self'";

/** A download. Shown here, its inline script would be refused by the site's policy. */
const SINGLE_FILE = "/recreio.html";

/** The build stores each text file compressed beside itself. The smallest comes first. */
const COMPRESSIONS = [
  { encoding: "br", suffix: ".br" },
  { encoding: "gzip", suffix: ".gz" },
];
type Compression = (typeof COMPRESSIONS)[number];

interface SendError extends Error {
  readonly status: number;
  readonly headers?: Record<string, string>;
}

export async function serveFile(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
  report: Report,
): Promise<void> {
  const path = pathOf(request);
  if (path === undefined) return refuse(response, 400);

  const mended = mendedLink(request.url ?? "");
  if (mended) return void response.writeHead(302, { Location: mended }).end();

  // A pipelined request waits for its turn. A file opened sooner would stay open if the client left.
  if (!response.socket) await once(response, "socket");

  const name = await findFile(folder, path);
  if (name === undefined) return refuse(response, 404);

  const compression = await chooseCompression(request, join(folder, name));
  send(request, encodeURI(name + (compression?.suffix ?? "")), { root: folder })
    .on("file", (_path, { size }) => trimRange(request, size))
    .on("headers", () => setHeaders(response, name, compression))
    .on("directory", () => refuse(response, 404))
    .on("error", (error: SendError) => {
      if (error.status >= 500) report(error);
      refuse(response, error.status, error.headers);
    })
    .pipe(response);
}

/** A page may be named without its `.html`. */
async function findFile(folder: string, path: string): Promise<string | undefined> {
  const name = posix.normalize(path.endsWith("/") ? `${path}index.html` : path);
  for (const candidate of [name, `${name}.html`]) {
    if (await exists(join(folder, candidate))) return candidate;
  }
  return undefined;
}

async function chooseCompression(
  request: IncomingMessage,
  file: string,
): Promise<Compression | undefined> {
  // A piece of a compressed file could not be unpacked.
  if (request.headers.range !== undefined) return undefined;

  const client = new Negotiator(request);
  for (const compression of COMPRESSIONS) {
    const isAccepted = client.encoding([compression.encoding]) !== undefined;
    if (isAccepted && (await exists(file + compression.suffix))) return compression;
  }
  return undefined;
}

function exists(file: string): Promise<boolean> {
  return access(file).then(
    () => true,
    () => false,
  );
}

/**
 * Some mail scanners turn a link's `#` into `%23`, and the browser then asks for the route as a
 * path. The way back is relative, because the site may be in a folder behind a proxy.
 */
function mendedLink(url: string): string | undefined {
  const route = /^\/%23([\w%/.-]*)/.exec(url)?.[1];
  if (route === undefined) return undefined;
  const foldersDeep = route.split("/").length - 1;
  return `./${"../".repeat(foldersDeep)}#${route}`;
}

/** "The last 500 bytes" of a shorter file are the whole file, but `send` would refuse them. */
function trimRange({ headers }: IncomingMessage, size: number): void {
  const lastBytes = headers.range?.match(/^bytes=-(\d+)$/)?.[1];
  if (Number(lastBytes) > size) headers.range = "bytes=0-";
}

function setHeaders(response: ServerResponse, name: string, compression?: Compression): void {
  response.setHeader("Content-Type", contentType(extname(name)) || "application/octet-stream");
  if (compression) response.setHeader("Content-Encoding", compression.encoding);
  response.setHeader("Vary", "Accept-Encoding");
  // A file under /assets has its hash in its name, so it never changes.
  response.setHeader("Cache-Control", name.startsWith("/assets/") ? FOR_GOOD : "no-cache");
  const policy = name === SANDBOX_PAGE ? SANDBOX_POLICY : CONTENT_SECURITY_POLICY;
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("X-Content-Type-Options", "nosniff");
  if (name === SINGLE_FILE) response.setHeader("Content-Disposition", "attachment");
}
