/** Serves the built arcade. */
import type { RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";

const FOR_GOOD = "public, max-age=31536000, immutable";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "object-src 'none'",
].join("; ");

/** The lab's sandbox states its own policy, and a browser would enforce both. */
const SANDBOX_PAGE = "/run.html";
const SANDBOX_POLICY = "frame-ancestors 'self'";

/** The build stores each file compressed beside itself, so serving costs no compression. */
export function siteHandler(folder: string): RequestListener {
  const files = sirv(folder, { etag: true, gzip: true, brotli: true, setHeaders });
  return (request, response) => {
    if (request.method === "GET" || request.method === "HEAD") files(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  };
}

function setHeaders(response: ServerResponse, path: string): void {
  // A file under /assets has its hash in its name, so it never changes.
  response.setHeader("Cache-Control", path.startsWith("/assets/") ? FOR_GOOD : "no-cache");
  const policy = path === SANDBOX_PAGE ? SANDBOX_POLICY : CONTENT_SECURITY_POLICY;
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("X-Content-Type-Options", "nosniff");
}
