/** A bot's process leads a group of its own, which holds every process that the bot starts. */
import { spawnSync } from "node:child_process";

/** Windows has none. There, Node ends the processes that it started when it ends. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/**
 * Waits in the background until descriptor 3 closes, as it does when our process dies, and then
 * ends its own group. The program takes the shell's place.
 */
const GUARD = '(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** For a program that is not ours: it ends with this process, even if this one is killed. */
export function guarded(command: string, args: readonly string[]): Program {
  if (!HAS_PROCESS_GROUPS) return { command, args };
  return { command: "/bin/sh", args: ["-c", GUARD, "sh", command, ...args] };
}

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
}

export function killWithChildren(pid: number): void {
  try {
    if (HAS_PROCESS_GROUPS) process.kill(-pid, "SIGKILL");
    else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // They have all ended already.
  }
}
