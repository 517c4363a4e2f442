/** For each example, a small change that shows in a test. The guide says why it works. */
import type { GameId } from "../../../../games/registry.ts";

interface Idea {
  /** How the line that it takes the place of begins. */
  readonly replaces: string;
  readonly lines: readonly string[];
}

export const firstIdeas: Readonly<Record<GameId, Idea>> = {
  tictactoe: {
    replaces: "return win",
    lines: [
      'const corners = ["A1", "A3", "C1", "C3"];',
      "const corner = corners.find((move) => view.legal.includes(move));",
      "return win ?? block ?? middle ?? corner ?? any;",
    ],
  },
  snake: {
    replaces: "return best",
    lines: [
      'if (head.y === 0) return head.x === 0 ? "D" : "L";',
      'if (head.x % 2 === 0) return head.y < height - 1 ? "D" : "R";',
      'return head.y > 1 || head.x === width - 1 ? "U" : "R";',
    ],
  },
  caper: {
    replaces: "const NEAR",
    lines: ["const NEAR = 1024;"],
  },
  battleship: {
    replaces: "const targets",
    lines: [
      "const isDark = (cell) => (ROWS.indexOf(cell[0]) + Number(cell[1])) % 2 === 0;",
      "const targets = besideHits.length > 0 ? besideHits : open.filter(isDark);",
    ],
  },
};

interface Change {
  readonly code: string;
  readonly lastLine: number;
}

/** `null` if the code has the idea already, or no longer has the line that it takes the place of. */
export function withIdea(gameId: GameId, code: string): Change | null {
  const { replaces, lines } = firstIdeas[gameId];
  const rows = code.split("\n");
  const index = rows.findIndex((row) => row.trimStart().startsWith(replaces));
  if (index === -1 || code.includes(lines[0])) return null;

  const indent = rows[index].slice(0, rows[index].indexOf(replaces));
  rows.splice(index, 1, ...lines.map((line) => indent + line));
  return { code: rows.join("\n"), lastLine: index + lines.length };
}
