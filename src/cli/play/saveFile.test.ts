import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { loadMatch, startMatch, tictactoe } from "../../index.ts";
import { UserError } from "../userError.ts";
import { SaveFile } from "./saveFile.ts";

let folder = "";

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "recreio-"));
  vi.spyOn(console, "log").mockReturnValue();
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
});

/** One match for each first move, and one without moves for `null`. */
function save(file, ...firstMoves) {
  for (const move of firstMoves) {
    const match = startMatch(tictactoe);
    file.follow({ match });
    if (move) match.play(move);
  }
  file.close();
}

const named = (name) => new SaveFile(join(folder, name));
const contentOf = (name) => readFileSync(join(folder, name), "utf8");
const movesIn = (name) => loadMatch(contentOf(name)).moves.join();

test("a recording is replaced, but not by a match without moves, and later matches go beside it", () => {
  save(named("game.json"), "A1");
  save(named("game.json"), null);
  expect(movesIn("game.json")).toBe("A1");

  writeFileSync(join(folder, "game-2.json"), "notes");
  save(named("game.json"), "B2", null, "C3", null);
  expect(readdirSync(folder).sort()).toEqual(["game-2.json", "game-3.json", "game.json"]);
  expect([movesIn("game.json"), contentOf("game-2.json"), movesIn("game-3.json")]).toEqual([
    "B2",
    "notes",
    "C3",
  ]);
});

test("another kind of file is refused at once, or spared if it appears during the game", () => {
  const late = named("notes.txt");
  writeFileSync(join(folder, "notes.txt"), "homework");
  for (const name of ["notes.txt", "notes.txt/game", "missing/game", "missing/", "."]) {
    expect(() => named(name)).toThrow(UserError);
  }

  save(late, "A1");
  expect([contentOf("notes.txt"), movesIn("notes-2.txt")]).toEqual(["homework", "A1"]);
});
