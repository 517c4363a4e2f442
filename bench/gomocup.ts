/** Another five-in-a-row engine, as a program that speaks the Gomocup protocol. */
import { spawn } from "node:child_process";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { formatSquare, parseSquare } from "../src/games/tictactoe/notation.ts";

const ASK_AGAIN_MS = 10;

export interface Engine {
  /** Clears what the engine remembers of the game before. */
  newGame(): Promise<void>;
  /** Its answer to these moves. */
  move(moves: readonly string[]): Promise<string>;
  close(): void;
}

/** Each of `settings` is sent as an `INFO` line, such as `max_node 10000`. */
export function startEngine(path: string, side: number, settings: readonly string[]): Engine {
  const child = spawn(resolve(path), { cwd: dirname(path), stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.on("error", (error) => console.error(`${path} did not start: ${error.message}`));

  async function read(answer: RegExp): Promise<RegExpExecArray> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith("ERROR")) throw new Error(`${path} said: ${line.value}`);
      const found = answer.exec(line.value.trim());
      if (found) return found;
    }
    throw new Error(`${path} ended without an answer.`);
  }

  async function ask(commands: readonly string[], answer: RegExp): Promise<RegExpExecArray> {
    // Some engines drop what comes right after their move. One that says its name is listening.
    const asking = setInterval(() => child.stdin.write("ABOUT\n"), ASK_AGAIN_MS);
    await read(/name=|^UNKNOWN/).finally(() => clearInterval(asking));

    child.stdin.write(`${commands.join("\n")}\n`);
    return read(answer);
  }

  return {
    async newGame() {
      await ask([`START ${side}`], /^OK$/);
    },

    async move(moves) {
      const marks = moves.map(parseSquare).map(({ row, column }, index) => {
        const isOwn = (moves.length - index) % 2 === 0;
        return `${column},${row},${isOwn ? 1 : 2}`;
      });
      // Rule 0 is five or more in a line.
      const info = ["rule 0", ...settings].map((setting) => `INFO ${setting}`);
      const [, column, row] = await ask([...info, "BOARD", ...marks, "DONE"], /^(\d+),(\d+)$/);
      return formatSquare({ row: Number(row), column: Number(column) });
    },

    close: () => child.stdin.end("END\n"),
  };
}
