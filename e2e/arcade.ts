/** What the browser tests share. They run against the built site: `npm run build` comes first. */
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startScratchServer } from "../scripts/scratchServer.ts";
import { keepTabs } from "./tabs.ts";

export { expect };

const AXE_SOURCE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Leaves a costly test to `npm run test:slow`, which keeps `npm test` under three minutes. */
export const SLOW = { tag: "@slow" };

export const WITH_MOTION = { reducedMotion: "no-preference" };

/**
 * For a test that needs no page. All that a worker keeps is declared here, and started only when
 * used, because Playwright starts new workers for tests that declare anything different.
 */
export const plainTest = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
    async ({}, use) => {
      const server = await startScratchServer();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  tabs: [({ browser }, use) => use(keepTabs(browser)), { scope: "worker" }],

  baseURL: ({ server }, use) => use(server.url),
});

/** Every test fails on an uncaught error, a broken policy, or a request to another origin. */
export const test = plainTest.extend({
  /** What cannot be changed once a tab is open. */
  hardware: ({ deviceScaleFactor, hasTouch, isMobile, locale }, use) =>
    use({ deviceScaleFactor, hasTouch, isMobile, locale }),

  /** Slow tests, and those with a site or a profile of their own, get a context that is new. */
  needsNewContext: ({ server, baseURL, serviceWorkers, storageState }, use, { tags }) =>
    use(
      tags.includes(SLOW.tag) ||
        baseURL !== server.url ||
        serviceWorkers === "allow" ||
        storageState !== undefined,
    ),

  async context(
    { browser, tabs, baseURL, needsNewContext, hardware, viewport, colorScheme, reducedMotion },
    use,
  ) {
    if (needsNewContext) {
      const context = await browser.newContext();
      await use(context);
      await context.close();
    } else {
      const tab = await tabs.take(hardware, { viewport, colorScheme, reducedMotion });
      await use(tab.context);
      await tabs.giveBack(tab, baseURL);
    }
  },

  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),

  faults: [
    async ({ context, baseURL }, use) => {
      const faults = [];
      context.on("weberror", (event) => faults.push(event.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(baseURL) && !/^(blob|data):/.test(url)) faults.push(`Fetched ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page, route) {
  await page.goto(`./#/${route}`);
  await expect(page.getByRole("main")).toBeVisible();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export function stat(page, label) {
  return page.locator(".stats div", { has: page.getByText(label, { exact: true }) }).locator("dd");
}

/** Waits for the ending, and until it takes keys. */
export async function ending(page) {
  const card = page.locator(".ending[data-listening=true]");
  await expect(card).toBeVisible();
  return card;
}

export function announced(page) {
  return page.getByRole("log");
}

export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE_SOURCE};undefined`);

  const found = await page.evaluate(async () => {
    // Text that is still fading in would be judged by a contrast that it has for an instant.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    // Every rule runs. This only spares describing each element that passed.
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  });
  expect(found).toEqual([]);
}

/**
 * Has a page, or every page of a context, draw as on a slower or faster screen. Games go by the
 * clock, so a low rate shows the same play for less work. A clock installed later overrides it.
 */
export function setFrameRate(pageOrContext, framesPerSecond) {
  return pageOrContext.addInitScript((frameMs) => {
    window.requestAnimationFrame = (paint) => setTimeout(() => paint(performance.now()), frameMs);
    window.cancelAnimationFrame = (request) => clearTimeout(request);
  }, 1000 / framesPerSecond);
}

/** A real finger, for gestures that `page.touchscreen` cannot make. */
export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
  };
}

const PAD_BUTTONS = { A: 0, B: 1, Y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a gamepad, which a browser under test cannot otherwise have. */
export async function gamepad(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { mapping: "standard", buttons, axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });

  const set = (name, states) =>
    page.evaluate(
      async ([button, sequence]) => {
        for (const pressed of sequence) {
          window.pad.buttons[button].pressed = pressed;
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }
      },
      [PAD_BUTTONS[name], states],
    );
  return {
    down: (name) => set(name, [true]),
    up: (name) => set(name, [false]),
    async press(...names) {
      for (const name of names) await set(name, [true, false]);
    },
  };
}
