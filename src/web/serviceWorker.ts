/**
 * Keeps the whole site for offline use, in one cache per build. A tab runs the build that it opened
 * with to the end, so older caches stay for as long as another tab might read them.
 */
import type { Build, BuildStatus, Question } from "./kit/offline/protocol.ts";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

const { version, entryScript, files } = BUILD;

const FOLDER = self.registration.scope;
const PAGE = `${FOLDER}index.html`;
/** Files here have their hash in their name, so any build's copy is the right one. */
const ASSETS = `${FOLDER}assets/`;
const ENTRY_SCRIPT = FOLDER + entryScript;
const FILES = files.map((path) => FOLDER + path);

/** An origin's caches are shared. No address holds a space, so no folder's prefix starts another. */
const CACHE_PREFIX = `recreio ${FOLDER} `;
const CACHE = CACHE_PREFIX + version;

self.addEventListener("install", (event) => event.waitUntil(storeBuild()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === FOLDER ? PAGE : origin + pathname;
  if (event.request.method !== "GET") return;

  if (address.startsWith(ASSETS)) event.respondWith(getAsset(address));
  else if (FILES.includes(address)) {
    const stored = caches.match(address, { cacheName: CACHE });
    event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  }
});

self.addEventListener("message", (event) => {
  const question: Question = event.data;
  if (question.type === "takeOver") event.waitUntil(self.skipWaiting());
  if (question.type === "check") {
    event.waitUntil(check(question.script).then((answer) => event.source?.postMessage(answer)));
  }
});

/** Stores all of the build or, if any download fails, none of it. */
async function storeBuild(): Promise<void> {
  const downloads = await Promise.all(
    FILES.map(async (address) => ({ address, response: await download(address) })),
  );

  // A build that returns after a rollback must count as the newest, and caches go by creation.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(downloads.map(({ address, response }) => cache.put(address, response)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/**
 * A host may answer for a missing file with a page, and the browser's cache keeps an asset's answer
 * for good, right or wrong. So a wrong answer is asked for again, which also replaces it there.
 */
async function getAsset(address: string): Promise<Response> {
  const response = (await caches.match(address)) ?? (await fetch(address));
  return isTheFile(address, response) ? response : fetch(address, { cache: "reload" });
}

function isTheFile(address: string, response: Response): boolean {
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return response.ok && (!isPage || address.endsWith(".html"));
}

async function download(address: string): Promise<Response> {
  const response = await (address.startsWith(ASSETS)
    ? getAsset(address)
    : fetch(address, { cache: "reload" }));
  const body = await response.blob();

  // An upload may be half done. The main page, and no other, must name this build's script.
  const isMainPage = address.endsWith(".html") && (await body.text()).includes(entryScript);
  if (!isTheFile(address, response) || isMainPage !== (address === PAGE)) {
    throw new Error(`The host lacks this build's ${address}`);
  }

  // A fresh response forgets any redirect, which a browser would refuse for a page.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

async function check(script: string): Promise<BuildStatus> {
  if (script !== ENTRY_SCRIPT) return "replaced";

  // Another site on the same origin may have cleared every cache.
  if (!(await caches.has(CACHE))) await storeBuild();

  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length === 1) await dropOlderBuilds();
  return "stored";
}

/** A cache newer than this one belongs to a version that is waiting to be accepted. */
async function dropOlderBuilds(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
