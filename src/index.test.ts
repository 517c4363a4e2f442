/** The built library, as its users meet it: `npm run build` comes first. */
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect, test } from "vitest";
import { startScratchServer } from "../scripts/scratchServer.ts";
import * as library from "./index.ts";

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];
const samples = pages
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => {
    const blocks = readFileSync(page, "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms);
    return [...blocks].map(([, code]) => ({ page, code }));
  });

async function outputOf(code) {
  const flags = ["--input-type=module", "--eval", code];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { env: {} });
  return stdout;
}

test("the exports are the promised ones, and the library's page has each", () => {
  const names = Object.keys(library).sort();
  expect(names.join(" ")).toBe(
    "GameError allLeaps battleship caper cellAt createBot distance formatMap freeSpace hitsAfloat imagine isSafe loadMatch myCell myMark nearestApple nextCell openCells parseMap position rivalMark snake snakeBattle solveLevel startMatch tictactoe tryLeap wouldWin",
  );
  const page = readFileSync("docs/library.md", "utf8");
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("a programmer's slips are named", () => {
  const { battleship, caper, createBot, snake, startMatch, tictactoe } = library;
  const games = [battleship, caper, snake, tictactoe];
  for (const game of games) {
    expect(() => startMatch(game).play(4)).toThrow("A move is text, not 4.");
    for (const other of games.filter((each) => each !== game)) {
      expect(() => createBot(game, "best")(startMatch(other).view())).toThrow("its own game");
    }
  }
});

test("the code in the docs prints what its comments say", async () => {
  // A bot prints nothing, and has a test of its own.
  const programs = samples.filter(({ code }) => !code.includes("export default"));
  const users = programs.filter(({ code }) => code.includes('from "recreio"'));
  expect(users).not.toEqual([]);
  const promised = users.flatMap(({ page, code }) => {
    const lines = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    expect(lines, page).not.toEqual([]);
    return [page, ...lines];
  });

  // One process runs them all, each as a module of its own.
  const output = await outputOf(`for (const { page, code } of ${JSON.stringify(users)}) {
    console.log(page);
    const linked = code.replace('"recreio"', JSON.stringify(import.meta.resolve("recreio")));
    await import("data:text/javascript," + encodeURIComponent(linked));
  }`);
  expect(output.trimEnd().split("\n")).toEqual(promised);
});

test("the code on the protocol's page plays a move", async () => {
  const { code } = samples.find(({ page }) => page === "docs/protocol.md");
  const server = await startScratchServer();
  try {
    const output = await outputOf(`${code.replace(/http:[^"]+/, server.url)} socket.close();`);
    expect(output).toMatch(/ok: true.*number: 1/s);
  } finally {
    await server.close();
  }
});

test("a browser bundle holds the rules alone, and runs without Node or a page", async () => {
  const lib = { entry: "dist/node/index.js", formats: ["iife"], name: "recreio" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });

  const parts = output[0].moduleIds.map((id) => /.*(?:node_modules|dist\/node)\/([^/]+)/.exec(id));
  const names = new Set(parts.map((part, index) => part?.[1] ?? output[0].moduleIds[index]));
  const rules = ["core", "formats", "games", "index.js", "library.js", "fileText.js"];
  const allowed = [...rules, "@exodus", "pure-rand", "valibot"];
  expect(names).toContain("games");
  expect([...names].filter((name) => !name.startsWith("\0") && !allowed.includes(name))).toEqual(
    [],
  );

  const play = `const match = recreio.startMatch(recreio.tictactoe); match.play("b2"); match.moves[0]`;
  expect(runInNewContext(`${output[0].code};${play}`, { crypto })).toBe("B2");
});
