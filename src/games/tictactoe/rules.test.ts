import { describe, expect, test } from "vitest";
import { createBot, startMatch, tictactoe } from "../../index.ts";

function played(moves, setup = {}) {
  const match = startMatch(tictactoe, setup, 0);
  for (const move of moves.split(" ")) match.play(move);
  return match;
}

describe("rules", () => {
  test("the 3×3 tree has the known numbers of games and positions", () => {
    const match = startMatch(tictactoe);
    const gamesByPosition = new Map();

    /** How many games from here on are won by X, won by O, and drawn. */
    function countGames() {
      const { cells, legal } = match.view();
      const position = cells.join();
      if (gamesByPosition.has(position)) return gamesByPosition.get(position);

      const games = { 0: 0, 1: 0, drawn: 0 };
      if (match.outcome) games[match.outcome.winners[0] ?? "drawn"]++;
      for (const move of legal) {
        match.play(move);
        for (const [result, count] of Object.entries(countGames())) games[result] += count;
        match.undo();
      }
      gamesByPosition.set(position, games);
      return games;
    }

    expect(countGames()).toEqual({ 0: 131_184, 1: 77_904, drawn: 46_080 });
    expect(gamesByPosition.size).toBe(5478);
  });

  test("a win on the last cell is a win, and both of its lines are named", () => {
    const match = played("A2 B2 A3 B3 B1 C2 C1 C3 A1");
    expect(match.outcome).toEqual({ winners: [0], reason: "line" });
    expect(match.view().winningLines).toEqual([
      [0, 1, 2],
      [0, 3, 6],
    ]);
  });

  test("a line does not wrap round an edge", () => {
    expect(played("A3 D1 A4 D3 B1", { width: 4, height: 4 }).outcome).toBeNull();
  });

  test.each([
    ["B2", "cell-taken"],
    ["D1", "move-off-board"],
    ["A0", "move-off-board"],
    ["A4", "move-off-board"],
    ["2B", "cell-taken"],
    ["b-2", "cell-taken"],
    ["2B2", "move-unreadable"],
  ])("%s is refused as %s", (move, code) => {
    expect(() => played("B2").play(move)).toThrow(expect.objectContaining({ code }));
  });

  test("the line must fit the board", () => {
    expect(() => startMatch(tictactoe, { line: 4 })).toThrow("does not fit on a 3×3 board");
    expect(startMatch(tictactoe, { width: 4, line: 4 }).setup.line).toBe(4);
  });
});

describe("bots", () => {
  test("medium wins before it blocks, and blocks before anything else", () => {
    for (let seed = 0; seed < 20; seed++) {
      const bot = createBot(tictactoe, "medium", seed);
      expect(bot(played("A1 B1 A2 B2").view())).toBe("A3");
      expect(bot(played("A1 B2 A2").view())).toBe("A3");
    }
  });

  test.each([0, 1])("best loses no game from seat %i, whichever move it draws", (seat) => {
    // The bot draws one of at most nine equal moves, so nine evenly spread draws meet them all.
    const bots = Array.from({ length: 9 }, (_, draw) =>
      tictactoe.bots.best(() => (draw + 0.5) / 9),
    );
    const match = startMatch(tictactoe);
    const seen = new Set();
    const results = new Set();

    function walk() {
      const view = match.view();
      if (seen.has(view.cells.join())) return;
      seen.add(view.cells.join());
      if (match.outcome) {
        results.add(match.outcome.winners[0] ?? "drawn");
        return;
      }
      for (const move of view.seat === seat ? bots.map((bot) => bot(view)) : view.legal) {
        match.play(move);
        walk();
        match.undo();
      }
    }
    walk();

    expect(results).toEqual(new Set([seat, "drawn"]));
  });
});
