/** Finds the user's Python, and starts botMain.py with it. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Launch } from "./botProcess.ts";
import { guarded } from "./processGroup.ts";

export const PYTHON_COMMANDS = ["python3", "python", "py"];
export const OLDEST_PYTHON = [3, 8];

let found: string | undefined;

/** Each is tried, since `python` may be Python 2, and on Windows a stand-in that opens the Store. */
export function findPython(): string | undefined {
  const test = `import sys; sys.exit(sys.version_info < (${OLDEST_PYTHON.join(", ")}))`;
  found ??= PYTHON_COMMANDS.find((command) => spawnSync(command, ["-c", test]).status === 0);
  return found;
}

export function pythonLaunch(python: string): Launch {
  const script = fileURLToPath(new URL("./botMain.py", import.meta.url));
  return {
    // Prints are written at once, and no `__pycache__` is left beside the bot.
    ...guarded(python, ["-u", "-B", script]),
    // Without a fixed hash seed, a set of texts has another order in each process.
    env: { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8:replace" },
    channel: "standard",
  };
}
