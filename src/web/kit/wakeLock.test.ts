import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepAwake, notePadUse } from "./wakeLock.ts";

const MINUTE = 60_000;
const locks = new Set();

async function request() {
  const lock = { release: () => locks.delete(lock) };
  locks.add(lock);
  return lock;
}

async function locksAfter(milliseconds = 0) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  return locks.size;
}

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  locks.clear();
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { wakeLock: { request } });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the lock is taken again when the tab comes back, until it is let go", async () => {
  const letGo = keepAwake();
  expect(await locksAfter()).toBe(1);
  setHidden(true);
  expect(await locksAfter()).toBe(0);
  setHidden(false);
  expect(await locksAfter()).toBe(1);

  letGo();
  setHidden(false);
  expect(await locksAfter()).toBe(0);
});

test("a gamepad keeps the screen on for five minutes after its last press", async () => {
  notePadUse();
  expect(await locksAfter(4 * MINUTE)).toBe(1);
  notePadUse();
  expect(await locksAfter(4 * MINUTE)).toBe(1);
  expect(await locksAfter(MINUTE)).toBe(0);
});

test.each([
  ["has no wake lock", {}],
  ["refuses it", { wakeLock: { request: () => Promise.reject(new Error("Battery")) } }],
])("a browser that %s plays on", async (_, browser) => {
  vi.stubGlobal("navigator", browser);
  expect(keepAwake()).not.toThrow();
  expect(await locksAfter()).toBe(0);
});
