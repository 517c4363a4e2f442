/** Undo and redo over a level's text. */

const MOST_STEPS = 500;

export interface History {
  readonly past: readonly string[];
  readonly present: string;
  readonly future: readonly string[];
}

export function historyFrom(present: string): History {
  return { past: [], present, future: [] };
}

/** A step that changes nothing is no step, and keeps what could be redone. */
export function withStep(history: History, present: string): History {
  if (present === history.present) return history;
  return { past: [...history.past, history.present].slice(-MOST_STEPS), present, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (previous === undefined) return history;
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future };
}
