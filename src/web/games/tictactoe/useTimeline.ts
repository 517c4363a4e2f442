/** Undo and redo. They step from one person's turn to another, over the bot's replies. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { useUndoKeys } from "../../kit/input/useUndoKeys.ts";
import { removeEntry, writeEntry } from "../../kit/storage.ts";
import { readMatch } from "../../play/readMatch.ts";
import type { Session } from "../../play/session.ts";
import { isPersonsSeat, tableOf } from "./table.ts";

/** Holds the furthest that the game has gone, for as long as there is something to redo. */
const REDO_KEY = "tictactoe:redo";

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
  const [kept] = useState(() => readMatch(REDO_KEY, tictactoe));
  const furthest = useRef(kept ?? match);
  const isOnLine =
    match.seed === furthest.current.seed &&
    match.moves.every((move, index) => move === furthest.current.moves[index]);
  if (!isOnLine) furthest.current = match;

  const end = furthest.current.moves.length;
  const stops = Array.from({ length: end + 1 }, (_, count) => count).filter(
    (count) => count === end || isPersonsSeat(table, count % 2 === 0 ? 0 : 1),
  );

  useLayoutEffect(() => {
    if (now < end) writeEntry(REDO_KEY, furthest.current.save());
    else removeEntry(REDO_KEY);
  }, [now, end]);

  function goTo(count: number): void {
    session.restart(furthest.current.at(count));
    // An ending that is redone is the one that was filed, with or without help.
    if (!session.match.outcome) session.markAssisted();
  }

  const before = stops.filter((count) => count < now).at(-1);
  const after = stops.find((count) => count > now);
  const timeline = {
    undo: before === undefined ? null : () => goTo(before),
    redo: after === undefined ? null : () => goTo(after),
    goTo,
  };
  useUndoKeys(timeline);
  return timeline;
}
