/** A bot's process leads a group of its own, which holds every process that the bot starts. */

/** Windows has none. There, Node ends the processes that it started when it ends. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

export function killWithChildren(pid: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}
