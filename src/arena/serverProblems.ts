/** What can go wrong with a server's answer, and how the arena counts it. None is a forfeit. */

/** It is plain data, which messages/arena.ts puts into words. A server's `text` is already quoted. */
export type ServerProblem =
  | { readonly kind: "late"; readonly milliseconds: number }
  | { readonly kind: "no-connection"; readonly code: string }
  | { readonly kind: "bad-status"; readonly status: number }
  | { readonly kind: "too-large"; readonly bytes: number }
  | { readonly kind: "not-json"; readonly text: string }
  | { readonly kind: "no-move"; readonly text: string };

/** How one seat's server answered in one match. */
export interface ServerTally {
  moves: number;
  late: number;
  broken: number;
  missing: number;
  /** Its first problem. `move` counts this seat's moves, from 1. */
  first?: { readonly move: number; readonly problem: ServerProblem };
}

export function emptyTally(): ServerTally {
  return { moves: 0, late: 0, broken: 0, missing: 0 };
}

export function countAnswer(tally: ServerTally, problem: ServerProblem | undefined): void {
  tally.moves++;
  if (!problem) return;

  tally.first ??= { move: tally.moves, problem };
  if (problem.kind === "late") tally.late++;
  else if (problem.kind === "no-connection") tally.missing++;
  else tally.broken++;
}
