/** Finds a browser for the tests, or installs one. */
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./shell.js";

/** The headless shells come first: with no window to set up, they run the tests a third faster. */
const COMMANDS = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** What Chromium starts or keeps for each window, although no test will use it. */
const COSTLY_FEATURES = [
  "AudioServiceOutOfProcess",
  "SpareRendererForSitePerProcess",
  // A hidden address-bar popup, which alone can double a test's cost.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
];
/** Our list replaces Playwright's, so it repeats those that keep the browser quiet and steady. */
const NOISY_FEATURES = [
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
];

/** Pages are drawn without a GPU, and WebGL in software, so that every machine behaves alike. */
export const BROWSER_ARGUMENTS = [
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  // Sound goes nowhere, and in large blocks, so that its threads seldom wake.
  "--disable-audio-output",
  "--audio-buffer-size=8192",
  // A headless shell would round each letter's width, and so break lines where no browser does.
  "--font-render-hinting=none",
  `--disable-features=${[...COSTLY_FEATURES, ...NOISY_FEATURES]}`,
];

/**
 * @param {NodeJS.ProcessEnv} variables
 * @returns {string | undefined} the path of a Chrome, Chromium or Edge
 */
export function findBrowser(variables = process.env) {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = variables;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }

  const windowsFolders = [PROGRAMFILES, variables["PROGRAMFILES(X86)"], LOCALAPPDATA];
  const candidates = [
    ...COMMANDS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_PROGRAMS.flatMap((name) => windowsFolders.map((folder) => join(folder ?? "", name))),
  ];
  return candidates.find((path) => existsSync(path));
}

/** @returns {Promise<string>} the path of a browser, installed now if there was none */
export async function provideBrowser() {
  const { chromium } = await import("@playwright/test");
  const playwrights = chromium.executablePath();
  const found = findBrowser() ?? (existsSync(playwrights) ? playwrights : undefined);
  if (found) return found;

  console.log("Found no Chrome, Chromium or Edge, and CHROME_PATH is not set.");
  if (process.getuid?.() === 0 && isDebian()) {
    installFromDebian(["chromium-headless-shell"]);
    return "/usr/bin/chromium-headless-shell";
  }

  console.log("Installing Playwright's Chromium…");
  run("playwright", ["install", "--no-shell", "chromium"]);
  return playwrights;
}

/**
 * Ubuntu also has apt, but its `chromium` is only a stub for a snap.
 * @returns {boolean}
 */
export function isDebian() {
  return (
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))
  );
}

/**
 * @param {string[]} packages
 * @returns {void}
 */
export function installFromDebian(packages) {
  console.log(`Installing from Debian: ${packages.join(", ")}…`);
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  run(asRoot, ["apt-get", "update"]);
  run(asRoot, [
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "install",
    "--yes",
    ...packages,
  ]);
}
