/** The built command, through pipes. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadMatch } from "../src/index.ts";
import { button, expect, open, plainTest, SLOW, test } from "./arcade.ts";

const MAIN = "dist/node/cli/main.js";

function recreio(words, input = "", LANG = "en_US.UTF-8") {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [MAIN, ...words],
      { env: { LANG } },
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    // A command that ends without reading closes the pipe.
    child.stdin.on("error", () => undefined).end(input);
  });
}

plainTest("a mistake is named in one line, in the language asked for", async () => {
  const cases = [
    ["plya --bot best", 'There is no command "plya". Did you mean play?'],
    ["--lang pt play snake --speeds 3", 'Não existe a opção "--speeds". Você quis dizer --speed?'],
    ["replay --lang=pt-BR", "Falta o argumento <arquivo|link>."],
    ["--lang fr", '--lang takes pt or en, and not "fr".'],
    ["play", "The menu needs a terminal."],
    ["replay package.json", "package.json: This is not a Recreio recording"],
  ];
  for (const [words, cause] of cases) {
    const { status, stdout, stderr } = await recreio(words.split(" "));
    expect({ status, stdout, lines: stderr.split("\n").length }).toEqual({
      status: 1,
      stdout: "",
      lines: 2,
    });
    expect(stderr).toContain(`recreio: ${cause}`);
  }
});

plainTest("--save refuses a file that is no recording, before play begins", async () => {
  const file = test.info().outputPath("notes.txt");
  writeFileSync(file, "homework");
  const { status, stdout, stderr } = await recreio(["play", "snake", "--save", file], "U\n");
  expect([status, stdout, readFileSync(file, "utf8")]).toEqual([1, "", "homework"]);
  expect(stderr).toMatch(/^recreio: Cannot save in .*notes.txt: it holds something other.*\n$/);
});

plainTest("every command has help with an example", { tag: "@slow" }, async () => {
  const { stdout } = await recreio(["--help"], "", "pt_BR.UTF-8");
  const commands = stdout.match(/(?<=^ {2})(?!recreio|help)[a-z]+/gm);
  expect(commands).toEqual(["serve", "play", "replay", "solve", "arena"]);

  for (const name of commands) {
    const help = await recreio([name, "--help", "--lang", "en"], "", "pt_BR.UTF-8");
    expect(help).toMatchObject({ status: 0, stderr: "" });
    expect(help.stdout).toMatch(new RegExp(`Examples?:\n {2}recreio ${name} `));
  }
});

plainTest("a bad line is named by its number, and the moves before it are saved", async () => {
  const file = test.info().outputPath("game.json");
  const words = ["play", "tictactoe", "--bot", "none", "--save", file];
  const { status, stdout, stderr } = await recreio(words, "\uFEFFb2\r\n\r\nB2\r\na1\r\n");
  expect([status, stderr]).toEqual([1, "recreio: Line 3: B2 is already taken.\n"]);
  expect(stdout).toContain("1. Player 1: X on B2");
  expect(stdout).not.toContain("\x1b");

  const unfinished = await recreio(["replay", file, "--json"]);
  expect(JSON.parse(unfinished.stdout)).toEqual({ game: "tictactoe", moves: 1, outcome: null });
});

plainTest("a reader that leaves early gets no stack trace", async () => {
  const child = spawn(process.execPath, [MAIN, "play", "snake", "--bot", "best"], { env: {} });
  child.stdout.once("data", () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, errors]).toEqual([0, ""]);
});

test(
  "a recording goes from the terminal to the page, and back as a link and a file",
  SLOW,
  async ({ page }) => {
    const file = test.info().outputPath("duel.json");
    const words = ["play", "battleship", "--bot", "best", "--seat", "1", "--save", file];
    const played = await recreio(words, "random\nc5\nresign\nunread\n");
    expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("Player gave up") });

    await open(page, "history");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a recording").click();
    await (await chooser).setFiles(file);
    await expect(page.getByText("Fleet: Admiral bot").first()).toBeVisible();
    await button(page, "Show the result").click();
    await expect(page.getByText("Player gave up").first()).toBeVisible();

    await button(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const shown = await recreio(["replay", link]);
    expect(shown.stdout).toMatch(/Admiral bot × Player\n.*Player: C5, .*Player gave up\n$/s);

    const download = page.waitForEvent("download");
    await button(page, "Save recording").click();
    const saved = readFileSync(await (await download).path(), "utf8");
    writeFileSync(file, `\uFEFF${saved}`, "utf16le");
    const { outcome } = JSON.parse((await recreio(["replay", file, "--json"])).stdout);
    expect(outcome).toEqual({ winners: [0], reason: "resigned" });
    expect(loadMatch(saved).meta).toMatchObject({ opponent: "best", seat: 1 });
  },
);
