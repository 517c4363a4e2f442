/**
 * Keeps the whole site for offline use, in one cache per build. A tab runs the build that it opened
 * with to the end, so older caches stay for as long as another tab might read them.
 */
import type { Build, Question, Standing } from "./kit/offline/protocol.ts";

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
  const isOurs = address.startsWith(ASSETS) || FILES.includes(address);
  if (event.request.method !== "GET" || !isOurs) return;

  event.respondWith(findStored(address).then((stored) => stored ?? fetch(event.request)));
});

self.addEventListener("message", (event) => {
  const question: Question = event.data;
  if (question.type === "takeOver") event.waitUntil(self.skipWaiting());
  if (question.type === "check") {
    event.waitUntil(check(question.script).then((answer) => event.source?.postMessage(answer)));
  }
});

function findStored(address: string): Promise<Response | undefined> {
  return caches.match(address, address.startsWith(ASSETS) ? {} : { cacheName: CACHE });
}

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

async function download(address: string): Promise<Response> {
  const isAsset = address.startsWith(ASSETS);
  const unchanged = isAsset ? await findStored(address) : undefined;
  const response = unchanged ?? (await fetch(address, { cache: isAsset ? "default" : "no-cache" }));
  const body = await response.blob();

  // Some hosts answer for a missing file with a page, and an upload may be half done.
  const isMissing = !response.ok || (isAsset && body.type.startsWith("text/html"));
  const isStale = address === PAGE && !(await body.text()).includes(entryScript);
  if (isMissing || isStale) throw new Error(`The host lacks this build's ${address}`);

  // A fresh response forgets any redirect, which a browser would refuse for a page.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

async function check(script: string): Promise<Standing> {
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
