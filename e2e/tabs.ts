/**
 * A new tab starts a process, and fetches and compiles every script again, which costs more than
 * most tests do. So a worker keeps a tab for each kind of device, and wipes it between tests.
 */

/** Any of these puts in a fake clock. */
const CLOCK_METHODS = [
  "install",
  "fastForward",
  "pauseAt",
  "resume",
  "runFor",
  "setFixedTime",
  "setSystemTime",
];

export function keepTabs(browser) {
  const spare = new Map();
  return {
    /** A tab that holds nothing from earlier tests but cached files. */
    async take(hardware, { viewport, colorScheme, reducedMotion }) {
      const kind = JSON.stringify(hardware);
      const tab = spare.get(kind) ?? (await openTab(browser, kind));
      spare.delete(kind);
      await tab.page.setViewportSize(viewport);
      await tab.page.emulateMedia({ colorScheme, reducedMotion, forcedColors: null, media: null });
      return tab;
    },

    async giveBack(tab, baseURL) {
      // Playwright cannot take a fake clock out again.
      if (tab.page.isClosed() || tab.hasFakeClock) return tab.context.close();
      await wipe(tab, baseURL);
      spare.set(tab.kind, tab);
    },
  };
}

/** The context gets the options of the test that is running. */
async function openTab(browser, kind) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const initScripts = [];
  const tab = { kind, context, page, devtools, initScripts, hasFakeClock: false };

  // Playwright does not tell which scripts or clock a test has added, so they are noted here.
  for (const owner of [context, page]) {
    const add = owner.addInitScript.bind(owner);
    owner.addInitScript = async (...script) => {
      initScripts.push(await add(...script));
      return initScripts.at(-1);
    };
  }
  for (const method of CLOCK_METHODS) {
    const call = context.clock[method].bind(context.clock);
    context.clock[method] = (time) => {
      tab.hasFakeClock = true;
      return call(time);
    };
  }
  return tab;
}

async function wipe({ context, page, devtools, initScripts }, baseURL) {
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const script of initScripts.splice(0)) await script.dispose();
  for (const owner of [context, page]) {
    await owner.unrouteAll();
    for (const event of ["request", "requestfailed", "response", "console", "weberror"]) {
      owner.removeAllListeners(event);
    }
  }
  await context.setOffline(false);
  await context.clearPermissions();

  // The arcade saves as it is left, so storage is cleared from a file that runs no script.
  await page.goto(`${baseURL}icon.svg`);
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  const { origin } = new URL(baseURL);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await devtools.send("Page.resetNavigationHistory");
  await page.mouse.move(0, 0);
}
