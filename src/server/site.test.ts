/** The site's files and `/healthz`, asked for byte by byte, as no browser would. */
import { once } from "node:events";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import {
  PATIENTLY,
  playInTurn,
  QUICK_WIN,
  scratchFolder,
  seatPair,
  serve,
} from "./players.testing.ts";

const FILES = {
  "index.html": "home",
  "run.html": "sandbox",
  "recreio.html": "single file",
  "empty.txt": "",
  "lição 1.txt": "lesson",
  ".hidden": "SECRET",
  "../outside.txt": "SECRET",
  "assets/a.js": "0123456789",
  "assets/a.js.br": "as brotli",
  "assets/a.js.gz": "as gzip",
};
const LARGE = "x".repeat(8_000_000);
const H2C = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "AAMAAABk" };
const WEBSOCKET_OFFER = [
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  `Sec-WebSocket-Key: ${"A".repeat(22)}==`,
].join("\r\n");

async function serveSite() {
  const folder = join(scratchFolder(), "site");
  function write(name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  for (const [name, content] of Object.entries(FILES)) write(name, content);

  const { url } = await serve({ siteFolder: folder });
  const { hostname: host, port } = new URL(url);
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());

  /** Unlike `fetch`, it sends the path as it is and unpacks nothing. */
  async function ask(path, headers = {}, method = "GET", body = undefined) {
    const asking = request({ host, port, path, headers, method, agent }).end(body);
    const [response] = await once(asking, "response");
    return { status: response.statusCode, body: await text(response), ...response.headers };
  }
  const dial = () => connect(port, host).on("error", () => undefined);
  return { url, folder, write, ask, dial };
}

test("a range gets its bytes, and an impossible one is refused", async () => {
  const { ask } = await serveSite();
  const cases = [
    ["0-0", 206, "bytes 0-0/10", "0"],
    ["-5", 206, "bytes 5-9/10", "56789"],
    ["-50", 206, "bytes 0-9/10", "0123456789"],
    ["7-", 206, "bytes 7-9/10", "789"],
    ["8-50", 206, "bytes 8-9/10", "89"],
    ["0-1,5-6", 200, undefined, "0123456789"],
    ["a-b", 200, undefined, "0123456789"],
    ...["5-2", "10-", "-0"].map((range) => [range, 416, "bytes */10", "Range Not Satisfiable\n"]),
  ];
  for (const [range, ...expected] of cases) {
    const answer = await ask("/assets/a.js", { Range: `bytes=${range}`, "Accept-Encoding": "br" });
    expect([answer.status, answer["content-range"], answer.body], range).toEqual(expected);
  }
  expect(await ask("/assets/a.js", { Range: "bytes=5-2" })).toMatchObject({
    "cache-control": "no-store",
  });
});

test("a compressed copy goes only to a client that accepts it", async () => {
  const { ask } = await serveSite();
  const cases = [
    ["gzip, deflate, br", "br", "as brotli"],
    ["gzip, br;q=0", "gzip", "as gzip"],
    ["identity", undefined, "0123456789"],
  ];
  for (const [accepted, ...expected] of cases) {
    const answer = await ask("/assets/a.js", { "Accept-Encoding": accepted });
    expect([answer["content-encoding"], answer.body]).toEqual(expected);
    expect(answer).toMatchObject({
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=31536000, immutable",
      vary: "Accept-Encoding",
    });
  }
});

test("the headers follow the file, however its path is spelled", async () => {
  const { ask, url } = await serveSite();
  for (const path of ["/", "/?a=b", "/index", "/assets/..%2Findex.html", `${url}index.html`]) {
    expect(await ask(path), path).toMatchObject({
      body: "home",
      "cache-control": "no-cache",
      "content-security-policy": expect.stringContaining("default-src 'self'"),
    });
  }
  for (const path of ["/run.html", "/run", "/%72un.html"]) {
    expect((await ask(path))["content-security-policy"]).toBe("frame-ancestors 'self'");
  }
  expect((await ask("/recreio.html"))["content-disposition"]).toBe("attachment");
  expect(await ask(encodeURI("/lição 1.txt"))).toMatchObject({ body: "lesson" });
  for (const path of ["/assets", "/assets/", "/.hidden", "/..%2Foutside.txt"]) {
    expect(await ask(path), path).toMatchObject({ status: 404 });
  }
});

test("a link whose # was encoded leads back to its route, in any folder", async () => {
  const { ask } = await serveSite();
  for (const route of ["/level/1aB-_c", "/snake", "%2Fsnake", "//a.example/b"]) {
    const { status, location } = await ask(`/%23${route}?utm=mail`);
    const target = new URL(location, `http://localhost/games/%23${route}`);
    expect([status, target.href]).toEqual([302, `http://localhost/games/#${route}`]);
  }
});

test("files may be added, replaced and removed while it runs", async () => {
  const { ask, write, folder } = await serveSite();
  const { etag } = await ask("/");
  expect(await ask("/", { "If-None-Match": etag })).toMatchObject({ status: 304 });

  write("index.html", "a longer home");
  write("recreio.html", LARGE);
  expect(await ask("/", { "If-None-Match": etag })).toMatchObject({ body: "a longer home" });
  expect((await ask("/recreio.html")).body.length).toBe(LARGE.length);

  const script = () => ask("/assets/a.js", { "Accept-Encoding": "br, gzip" });
  rmSync(join(folder, "assets/a.js.br"));
  expect(await script()).toMatchObject({ body: "as gzip" });
  rmSync(join(folder, "assets/a.js"));
  expect(await script()).toMatchObject({ status: 404, "cache-control": "no-store" });

  renameSync(folder, `${folder}-old`);
  expect(await ask("/")).toMatchObject({ status: 404 });
  write("index.html", "rebuilt");
  expect(await ask("/")).toMatchObject({ body: "rebuilt" });
});

test.runIf(process.platform === "linux")("downloads that are cut leave no file open", async () => {
  const { write, dial, ask } = await serveSite();
  write("recreio.html", LARGE);
  await ask("/");
  const openFiles = () => readdirSync("/proc/self/fd").length;
  const before = openFiles();

  const connection = dial();
  connection.write("GET /recreio.html HTTP/1.1\r\nHost: a\r\n\r\n".repeat(50));
  await once(connection, "readable");
  await ask("/");
  connection.destroy();
  await expect.poll(openFiles, PATIENTLY).toBeLessThanOrEqual(before);
});

test("an offer to upgrade is answered over HTTP/1.1, on a connection that goes on", async () => {
  const { ask } = await serveSite();
  for (const offer of [H2C, { Connection: "Upgrade", Upgrade: "websocket" }]) {
    expect(await ask("/healthz", offer)).toMatchObject({
      body: '{"status":"ok","protocol":1,"classes":1}',
    });
    expect(await ask("/", offer)).toMatchObject({ status: 200, body: "home" });
  }

  const polling = "/socket.io/?EIO=4&transport=polling";
  const { sid } = JSON.parse((await ask(polling, H2C)).body.slice(1));
  await ask(`${polling}&sid=${sid}`, H2C, "POST", '40{"protocol":1}');
  expect((await ask(`${polling}&sid=${sid}`, H2C)).body).toMatch(/^40\{"sid"/);
});

test("every request gets an answer and no secret, and then a room still plays", async () => {
  const { url, dial } = await serveSite();
  const { host, guest } = await seatPair(url);
  await playInTurn(host, guest, QUICK_WIN.slice(0, 2));

  const oneOf = fc.constantFrom;
  const junk = fc.string({ maxLength: 12 });
  const method = fc.oneof(
    { weight: 4, arbitrary: oneOf("GET", "GET", "HEAD") },
    oneOf("POST", "PUT", "DELETE", "OPTIONS", "CONNECT", "TRACE", "PRI", "get", "?"),
  );
  const oddPart = oneOf("..", "%2e%2e", "..%2f", "..%5c", "%00", "%", "%ff", "", "a".repeat(300));
  const part = fc.oneof(oddPart, oneOf("assets", ...Object.keys(FILES).map(encodeURI)), junk);
  const session = fc
    .tuple(
      oneOf("4", "4", "3", ""),
      oneOf("polling", "websocket", "__proto__"),
      oneOf("", "", "&sid=x", "&sid=__proto__", "&j=0", "&sid=%"),
    )
    .map(
      ([version, transport, rest]) => `/socket.io/?EIO=${version}&transport=${transport}${rest}`,
    );
  const path = fc.oneof(
    oneOf("/", "/assets/a.js", "/assets/a.js", "/empty.txt"),
    oneOf("/", "/assets/a.js", "*", "//", "a:1", "http://", "http://[/", "x:y", "/socket.io"),
    fc.array(part, { maxLength: 4 }).map((parts) => `/${parts.join("/")}`),
    session,
    fc.constant("/socket.io/?EIO=4&transport=websocket"),
  );

  const position = oneOf("", "0", "2", "5", "10", "-1", "9".repeat(30), "x");
  const range = fc.tuple(position, position).map((ends) => ends.join("-"));
  const named = ["Range", "If-Range", "If-Match", "If-None-Match", "If-Modified-Since", "Origin"];
  const header = fc.oneof(
    fc.array(range, { minLength: 1, maxLength: 2 }).map((ranges) => `Range: bytes=${ranges}`),
    fc
      .tuple(oneOf(...named, "Accept-Encoding", "Expect", "X-Forwarded-For"), junk)
      .map((pair) => pair.join(": ")),
    fc.constant(WEBSOCKET_OFFER),
    oneOf("h2c", "websocket", "TLS/1.0").map((name) => `Connection: Upgrade\r\nUpgrade: ${name}`),
    oneOf(
      "Accept-Encoding: br, gzip",
      "If-None-Match: *",
      "Content-Length: -1",
      "Transfer-Encoding: gzip",
      `Cookie: ${"c".repeat(20_000)}`,
    ),
  );

  const statuses = new Set();
  async function isAnswered(verb, target, headers) {
    const connection = dial();
    connection.write([`${verb} ${target} HTTP/1.1`, "Host: a", ...headers, "", ""].join("\r\n"));
    const answer = await new Promise((resolve) => {
      connection.once("data", (bytes) => resolve(String(bytes)));
      connection.once("close", () => resolve("no answer"));
    });
    connection.resetAndDestroy();
    expect(answer).toMatch(/^HTTP\/1\.1 [1-4]\d\d /);
    expect(answer).not.toContain("SECRET");
    statuses.add(Number(answer.split(" ")[1]));
  }
  const headers = fc.array(header, { maxLength: 3 });
  await fc.assert(fc.asyncProperty(method, path, headers, isAnswered), { numRuns: 800 });
  expect([...statuses]).toEqual(expect.arrayContaining([101, 200, 206, 304, 400, 404, 405, 416]));

  await playInTurn(host, guest, QUICK_WIN.slice(2));
  const newcomers = await seatPair(url);
  await playInTurn(newcomers.host, newcomers.guest, QUICK_WIN);
});
