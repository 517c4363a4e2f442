import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caper } from "../index.ts";
import { readGameId, readSetupFlags } from "./choices.ts";

test.each([
  ["Jogo da Velha", "tictactoe"],
  ["velha", "tictactoe"],
  ["tic-tac-toe", "tictactoe"],
  ["batalha-naval", "battleship"],
  ["SNAKE", "snake"],
  ["Cobrinha", "snake"],
  ["Batalha de Cobrinhas", "snake-battle"],
  ["cobrinhas", "snake-battle"],
  ["Snake Battle", "snake-battle"],
  ["Batalha Naval", "battleship"],
])("%s names %s", (name, id) => {
  expect(readGameId(name)).toBe(id);
});

test("a word that two titles share names no game", () => {
  expect(() => readGameId("batalha")).toThrow("snake-battle");
});

test.each([{ map: "levels/Facil02.map" }, { map: "facil 2" }, { set: ["map=Facil02"] }])(
  "a level is a file or a shipped name: %j",
  async (flags) => {
    const setup = caper.parseSetup({ map: readFileSync("levels/Facil02.map", "utf8") });
    expect(await readSetupFlags("caper", flags)).toEqual(setup);
  },
);

test("values take the type that the setup wants", async () => {
  const set = ["touching = false", "fleet=classic"];
  expect(await readSetupFlags("battleship", { set })).toMatchObject({ touching: false });
  expect(await readSetupFlags("snake", { set: ["width=8"] })).toMatchObject({ width: 8 });
});
