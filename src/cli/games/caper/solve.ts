import { printable } from "../../../core/errors.ts";
import { CODES } from "../../../games/caper/blocks.ts";
import { cellsWith, columnOf, type Level, rowOf } from "../../../games/caper/level.ts";
import { MAX_MAP_BYTES, parseMap } from "../../../games/caper/map.ts";
import { STATE_LIMIT } from "../../../games/caper/solver/graph.ts";
import { obstacleIn } from "../../../games/caper/solver/obstacle.ts";
import { type Solution, solveLevel } from "../../../games/caper/solver/solve.ts";
import { caperTerminalMessages } from "../../../messages/games/caper/terminal.ts";
import { describeFileError, readUpTo } from "../../files.ts";
import { print, printJson } from "../../plainText.ts";
import { complain, language } from "../../terminal.ts";
import { describeUserError } from "../../userError.ts";
import { locateLevel } from "./levels.ts";

const text = caperTerminalMessages[language].solve;

/** Judges every file, even after a bad one, and fails unless all are winnable. */
export async function solve(files: string[], { json }: { json?: boolean }): Promise<void> {
  for (const file of files) {
    try {
      const level = parseMap(await readUpTo(locateLevel(file), MAX_MAP_BYTES));
      const solution = solveLevel(level);
      if (solution.verdict !== "winnable") process.exitCode = 1;
      if (json) await printVerdict(file, solution);
      else await print([`${printable(file)}: ${describe(level, solution)}`]);
    } catch (error) {
      const cause = describeUserError(error) ?? describeFileError(error as Error);
      complain(`${file}: ${cause}`);
      if (json) await printVerdict(file, { verdict: "invalid", error: cause });
    }
  }
}

function printVerdict(
  file: string,
  result: Solution | { verdict: "invalid"; error: string },
): Promise<void> {
  const { verdict, ...rest } = result;
  return printJson({ file, verdict, par: null, leaps: null, ...rest });
}

function describe(level: Level, solution: Solution): string {
  if (solution.verdict === "winnable") return text.winnable(solution.par, solution.leaps.join(" "));
  if (solution.verdict === "undecided") return text.undecided(STATE_LIMIT);

  const advice = text.keyAdvice[obstacleIn(level)];
  if (!advice) return text.unwinnable;
  const keys = cellsWith(level.blocks, CODES.key);
  const places = keys.map((cell) => text.keyAt(columnOf(cell), rowOf(cell)));
  return [text.unwinnable, advice, ...places].join("; ");
}
