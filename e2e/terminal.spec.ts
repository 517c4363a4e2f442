import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { loadMatch } from "../src/index.ts";
import { plainTest as base, expect, SLOW } from "./arcade.ts";
import { openShell } from "./pseudoTerminal.ts";

const [UP, DOWN, RIGHT, CTRL_C, CTRL_Z] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x03", "\x1a"];
const COLOUR = /\[(3[0-8]|9[0-7])[;m]/;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
  shell: async ({}, use) => {
    mkdirSync(test.info().outputPath(), { recursive: true });
    const shell = await openShell(test.info().outputPath());
    await use(shell);
    await shell.close();
  },
});

test.skip(process.platform !== "linux", "The pseudo-terminal is made with util-linux.");

const pathOf = (name) => test.info().outputPath(name);
const contentOf = (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name), "utf8") : "");

async function untilEnded() {
  const status = `/proc/${contentOf("pid").trim()}/status`;
  const stateNow = () => readFile(status, "utf8").catch(() => "gone");
  await expect.poll(stateNow, { intervals: [15] }).toMatch(/^gone|\(zombie\)/);
}

test("a game is chosen from the menu, won by keys, saved on Ctrl-C and replayed", async ({
  shell,
}) => {
  shell.run("play --save game.json");
  await shell.see("Which game?");
  shell.type(CTRL_Z);
  await shell.see("Stopped");
  shell.type("fg\n");
  await shell.see(/Stopped.*● Tic-Tac-Toe/s);
  shell.type("\r");
  await shell.see("● Medium");
  shell.type(`${DOWN.repeat(4)}\r`);
  await shell.see("● 3×3");
  shell.type("\r");

  await shell.see("Player 1: X to play");
  shell.type(`${UP}\rb1\rA1c3${UP}${UP}\r`);
  await shell.see("X won!");
  expect(shell.screen()).toContain("*X* │ *X* │ *X*");
  expect(shell.output).toMatch(COLOUR);

  shell.type(CTRL_C);
  await shell.see(/Player 1 won\s+Recording saved in game.json/);
  await shell.expectRestored();
  shell.type("echo exit $?\n");
  await shell.see("exit 130");
  expect(loadMatch(contentOf("game.json")).moves.join()).toBe("A2,B1,A1,C3,A3");

  shell.run("replay game.json");
  await shell.see("of 5");
  shell.type(`0${RIGHT}${RIGHT}`);
  await shell.see(/Move 2 of 5.*Player 2: O on B1/s);
  shell.type("q");
  await shell.expectRestored();
});

test(
  "the snake runs by itself, and waits out a small window and Ctrl-Z",
  SLOW,
  async ({ shell }) => {
    shell.type("export NO_COLOR=1\n");
    shell.run("play snake --set mode=wrap --speed 15");
    await shell.see("Press an arrow");
    const running = shell.output.length;
    shell.type(UP);
    await shell.see(/^ :\s+(\(\)\s*)?\/\\/m);
    expect(shell.output.slice(running)).not.toContain("[2J");

    shell.resize(60, 20);
    await shell.see(/needs a terminal of 78×23, and yours is 60×20/);
    shell.resize(80, 24);
    await shell.see("Paused");

    shell.type(" ");
    await shell.see("Go for the apple");
    shell.type(CTRL_Z);
    await shell.see("Stopped");
    await shell.expectRestored();
    shell.type("fg\n");
    await shell.see("Paused");
    expect(shell.output).not.toMatch(COLOUR);

    process.kill(Number(contentOf("pid")), "SIGTERM");
    await shell.see("Terminated");
    await shell.expectRestored();

    shell.run("play snake");
    await shell.see("Press an arrow");
    shell.type(CTRL_Z);
    await shell.see(/Terminated.*Stopped/s);
    shell.type("kill %%\n");
    await untilEnded();
    await shell.expectRestored();
  },
);

test(
  "a crash restores the terminal, and a closed window still saves the game",
  SLOW,
  async ({ shell }) => {
    const fault = "data:text/javascript,process.on(`SIGUSR2`,()=>missing)";
    shell.type(`export NODE_OPTIONS='--import=${fault}'\n`);
    shell.run("play caper");
    await shell.see("Straight up");
    process.kill(Number(contentOf("pid")), "SIGUSR2");
    await shell.see("ReferenceError");
    await shell.expectRestored();

    shell.run("play battleship --save sea.json 2>errors");
    await shell.see("Where is the fleet");
    shell.type("c5");
    await shell.see("C5:");
    await shell.close();
    await untilEnded();
    expect(loadMatch(contentOf("sea.json")).moves.join()).toBe("C5");
    expect(contentOf("errors")).toBe("");
  },
);
