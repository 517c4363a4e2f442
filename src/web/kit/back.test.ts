import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { closeOnBack, listenForBack } from "./back.ts";

let entries = [];
let at = 0;
let onPopState = () => {};
let open = [];

/** As in a browser, a move through the history happens later, and none goes past either end. */
function go(steps) {
  queueMicrotask(() => {
    if (!entries[at + steps]) return;
    at += steps;
    onPopState();
  });
  return new Promise((resolve) => setTimeout(resolve));
}

function addEntry(href, state) {
  entries = [...entries.slice(0, ++at), { href, state }];
}

function followLink(href) {
  if (href === entries[at].href) entries[at].state = null;
  else addEntry(href, null);
  onPopState();
}

function reload() {
  for (const { close } of open) close();
  listenForBack();
}

/** Gives what its close button does. */
function show(name) {
  open.push({ name, close });
  const release = closeOnBack(close);
  function close() {
    open = open.filter((other) => other.close !== close);
    release();
  }
  return close;
}

const where = () => [location.href, ...open.map(({ name }) => name)].join(" ");

async function press(...steps) {
  const seen = [];
  for (const step of steps) seen.push(await go(step).then(where));
  return seen;
}

beforeEach(() => {
  [entries, at] = [[{ href: "home", state: null }], 0];
  vi.stubGlobal("addEventListener", (_, listener) => {
    onPopState = listener;
  });
  vi.stubGlobal("location", {
    get href() {
      return entries[at].href;
    },
  });
  vi.stubGlobal("history", {
    get state() {
      return entries[at].state;
    },
    pushState: (state) => addEntry(location.href, state),
    replaceState: (state) => Object.assign(entries[at], { state }),
    back: () => go(-1),
    forward: () => go(1),
  });
  reload();
  followLink("game");
});

afterEach(() => vi.unstubAllGlobals());

test("Back closes the topmost thing, and only then leaves the screen", async () => {
  show("options");
  show("ships");
  expect(await press(-1, -1, -1)).toEqual(["game options", "game", "home"]);
});

test("what a button closed costs no press of Back, and adds no more entries", async () => {
  show("options");
  for (let times = 0; times < 5; times++) show("ships")();
  expect(entries).toHaveLength(4);
  show("help")();
  expect(await press(-1, -1)).toEqual(["game", "home"]);
});

test("Back closes a thing that outlived the one below it", async () => {
  const closeOptions = show("options");
  show("ships");
  closeOptions();
  expect(await press(-1, -1)).toEqual(["game", "home"]);
});

test("after a link in a dialog, each press of Back or Forward moves one screen", async () => {
  show("options")();
  followLink("lab");
  expect(await press(-1, -1, 1, 1)).toEqual(["game", "home", "game", "lab"]);
});

test("after a reload with two dialogs open, one Back leaves the screen", async () => {
  show("options");
  show("ships");
  reload();
  expect(await press(-1)).toEqual(["home"]);
});

test("Forward reopens nothing, and Back still works after it", async () => {
  show("options");
  expect(await press(-1, 1)).toEqual(["game", "game"]);
  show("help");
  expect(await press(-1, -1)).toEqual(["game", "home"]);
});

test("a link to the screen on show is not taken for Back", async () => {
  show("options")();
  followLink("game");
  await new Promise((resolve) => setTimeout(resolve));
  expect(at).toBe(2);
});
