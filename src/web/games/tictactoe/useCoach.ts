/** The coach's marks, its hint and its review, all worked out in a worker. */
import type { Remote } from "comlink";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import type { Advice, Mistake, Turn } from "../../../games/tictactoe/coach.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { useWorker } from "../../kit/useWorker.ts";
import type { CoachApi } from "./coach.worker.ts";
import { isPersonsSeat, options, tableOf } from "./table.ts";
import type { TictactoeSession, Timeline } from "./useTimeline.ts";

export interface Notes {
  readonly verdicts?: Advice["verdicts"];
  readonly hint?: number;
  /** The cell of the move that lost. */
  readonly mistake?: number;
}

export interface Coaching {
  readonly notes: Notes;
  /** The hint or the review in words. */
  readonly sentence: string | undefined;
  askForHint(): void;
  /** `null` unless a person has just lost. */
  readonly review: (() => void) | null;
}

interface Lesson extends Pick<Mistake, "kind"> {
  readonly view: TictactoeView;
  readonly cell: number;
}

function spawnCoach(): Worker {
  return new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" });
}

export function useCoach(session: TictactoeSession, timeline: Timeline): Coaching {
  const text = inLanguage(tictactoeMessages);
  const table = tableOf(session.match);
  const view = session.view(table.seat);
  const { names } = gridOf(view.setup);
  const [hintedAt, setHintedAt] = useState<TictactoeView | null>(null);
  const { lesson, review } = useReview(session, timeline);

  const showsVerdicts = options.value.coach || lesson !== null;
  const wantsHint = hintedAt === view;
  const isPersonsTurn = !view.outcome && isPersonsSeat(table, view.turn);
  const advice = useWorker(
    spawnCoach,
    isPersonsTurn && (showsVerdicts || wantsHint) ? view : null,
    (coach: Remote<CoachApi>, position) => coach.adviceOn(position),
  );

  const hint = wantsHint ? advice?.hint : undefined;
  let sentence = lesson ? text.mistakes[lesson.kind](names[lesson.cell]) : undefined;
  if (wantsHint) sentence = hint ? text.reasons[hint.reason](names[hint.cell]) : text.coachThinking;

  useLayoutEffect(() => {
    if (advice) session.markAssisted();
  }, [advice]);
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);

  return {
    notes: {
      verdicts: showsVerdicts ? advice?.verdicts : undefined,
      hint: hint?.cell,
      mistake: lesson?.cell,
    },
    sentence,
    askForHint: () => setHintedAt(isPersonsTurn ? view : null),
    review,
  };
}

/** Finds the move that lost, and takes the game back to just before it. */
function useReview(
  session: TictactoeSession,
  timeline: Timeline,
): { lesson: Lesson | null; review: Coaching["review"] } {
  const { match } = session;
  const table = tableOf(match);
  const view = session.view(table.seat);
  const [asked, setAsked] = useState<{ ending: TictactoeView; turns: Turn[] } | null>(null);
  const [lesson, setLesson] = useState<Lesson | null>(null);

  const turns = asked?.ending === view ? asked.turns : null;
  const mistake = useWorker(spawnCoach, turns, (coach: Remote<CoachApi>, lost) =>
    coach.findMistake(lost),
  );
  useLayoutEffect(() => {
    if (!turns || !mistake) return;
    const { view: before, cell } = turns[mistake.turn];
    timeline.goTo(before.cells.filter(Boolean).length);
    setLesson({ view: session.view(table.seat), cell, kind: mistake.kind });
  }, [mistake]);

  const winner = view.outcome?.winners[0];
  const loser = winner === undefined ? null : otherSeat(winner);

  function review(): void {
    const { names } = gridOf(match.setup);
    const all = match.moves.map((move, count) => ({
      view: match.at(count).view(),
      cell: names.indexOf(move),
    }));
    setAsked({ ending: view, turns: all.filter((turn) => turn.view.turn === loser) });
  }

  return {
    lesson: lesson?.view === view ? lesson : null,
    review: loser !== null && isPersonsSeat(table, loser) ? review : null,
  };
}
