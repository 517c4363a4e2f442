/** Undo and redo. They step from one person's turn to another, over the bot's replies. */
import { useEffect, useRef } from "preact/hooks";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { openDialog } from "../../kit/input/focus.ts";
import type { Session } from "../../kit/session.ts";
import { useLatest } from "../../kit/useLatest.ts";
import { isPersonsSeat, tableOf } from "./table.ts";

export type TictactoeSession = Session<TictactoeSetup, TictactoeView>;

export interface Timeline {
  /** Each is `null` when there is nowhere to go. */
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
  /** Goes to the position after `count` moves, from which the rest can be redone. */
  goTo(count: number): void;
}

export function useTimeline(session: TictactoeSession): Timeline {
  const { match } = session;
  const table = tableOf(match);
  const now = match.moves.length;

  // The furthest that this game has gone. A move off that line, or a new game, replaces it.
  const furthest = useRef(match);
  const isOnLine =
    match.seed === furthest.current.seed &&
    match.moves.every((move, index) => move === furthest.current.moves[index]);
  if (!isOnLine) furthest.current = match;

  const end = furthest.current.moves.length;
  const stops = Array.from({ length: end + 1 }, (_, count) => count).filter(
    (count) => count === end || isPersonsSeat(table, count % 2 === 0 ? 0 : 1),
  );

  function goTo(count: number): void {
    session.restart(furthest.current.at(count));
    // An ending that is redone is the one that was filed, with or without help.
    if (!session.match.outcome) session.markAssisted();
  }

  const before = stops.findLast((count) => count < now);
  const after = stops.find((count) => count > now);
  const timeline = {
    undo: before === undefined ? null : () => goTo(before),
    redo: after === undefined ? null : () => goTo(after),
    goTo,
  };
  useShortcuts(timeline);
  return timeline;
}

function useShortcuts(timeline: Timeline): void {
  const latest = useLatest(timeline);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || openDialog()) return;

      event.preventDefault();
      latest.current[key === "y" || event.shiftKey ? "redo" : "undo"]?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [latest]);
}
