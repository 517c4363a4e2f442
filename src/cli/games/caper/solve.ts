import { printable } from "../../../core/errors.ts";
import { MAX_MAP_BYTES, parseMap } from "../../../games/caper/map.ts";
import { STATE_LIMIT } from "../../../games/caper/solver/graph.ts";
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
      const solution = solveLevel(parseMap(await readUpTo(locateLevel(file), MAX_MAP_BYTES)));
      if (solution.verdict !== "winnable") process.exitCode = 1;
      if (json) await printVerdict(file, solution);
      else await print([`${printable(file)}: ${describe(solution)}`]);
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

function describe(solution: Solution): string {
  if (solution.verdict === "winnable") return text.winnable(solution.par, solution.leaps.join(" "));
  return solution.verdict === "unwinnable" ? text.unwinnable : text.undecided(STATE_LIMIT);
}
