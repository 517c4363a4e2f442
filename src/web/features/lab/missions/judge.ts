/** Runs a mission's check on a pupil's code, and gathers all that the screen tells of it. */
import type { Slip } from "../../../../botCode/slips/slip.ts";
import { CodeError, type Failure, type Mission } from "../../../play/missions/mission.ts";
import type { Problem } from "../bot/sandbox/protocol.ts";
import type { PrintedLine } from "../bot/sandbox/sandboxedBot.ts";
import type { SandboxedCode } from "./sandboxedCode.ts";

/** With neither a failure nor a problem, the code has passed. */
export interface Verdict {
  readonly failure?: Failure;
  readonly problem?: Problem;
  readonly warnings: readonly Slip[];
  readonly printed: readonly PrintedLine[];
}

export function hasPassed({ failure, problem }: Verdict): boolean {
  return !failure && !problem;
}

/** `first` runs before the check, on the same code. */
export async function judge(
  mission: Mission,
  code: SandboxedCode,
  first?: () => Promise<void>,
): Promise<Verdict> {
  const { warnings } = await code.bot;
  const lines = (): PrintedLine[] => [...code.printLog.lines];
  try {
    await code.load();
    await first?.();
    const printedFirst = lines();
    if (first && !code.hasHung) await code.load();

    const failure = await mission.check(code);
    if (!failure) return { warnings, printed: printedFirst };
    return { failure, problem: code.problem ?? undefined, warnings, printed: lines() };
  } catch (error) {
    // A check may also trip over a value that it never expected. That is no pass either.
    const message = String(error);
    const problem = error instanceof CodeError ? code.problem : null;
    return { problem: problem ?? { kind: "threw", message }, warnings, printed: lines() };
  }
}
