/** The coach's marks, its hint and its review, all worked out in a worker. */

import type { Remote } from "comlink";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import type { Advice, Mistake, Turn } from "../../../games/tictactoe/coach.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { announce } from "../../kit/announce.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { useWorker } from "../../kit/useWorker.ts";
import { choicesOf } from "../../play/choices.ts";
import type { PageSeat } from "../../play/webGame.ts";
import type { CoachApi } from "./coach.worker.ts";

export interface Notes {
  readonly verdicts?: Advice["verdicts"];
  readonly hint?: number;
  /** The cell of the move that lost. */
  readonly mistake?: number;
}

export interface Coaching {
  readonly notes: Notes;
  /** The hint, the review or the key to the marks, in words. */
  readonly sentence: string | undefined;
  askForHint(): void;
  /** `null` unless a person has just lost. */
  readonly review: (() => void) | null;
}

type TictactoeSeat = PageSeat<TictactoeSetup, TictactoeView>;

interface ShownMistake extends Pick<Mistake, "kind"> {
  readonly view: TictactoeView;
  readonly cell: number;
}

function spawnCoach(): Worker {
  return new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" });
}

/** Gives `null` where help is not allowed. */
export function useCoach(seat: TictactoeSeat): Coaching | null {
  const text = inLanguage(tictactoeMessages);
  const isAllowed = seat.session?.plan.allowsHelp === true;
  const view = seat.view();
  const { names } = gridOf(view.setup);
  const [hintedAt, setHintedAt] = useState<TictactoeView | null>(null);
  const { shown: shownMistake, review } = useReview(seat);

  const showsVerdicts = choicesOf(tictactoe).value.coach || shownMistake !== null;
  const wantsHint = hintedAt === view;
  const isPersonsTurn = isAllowed && seat.peopleToMove.length > 0;
  const advice = useWorker(
    spawnCoach,
    isPersonsTurn && (showsVerdicts || wantsHint) ? view : null,
    (coach: Remote<CoachApi>, position) => coach.adviceOn(position),
  );

  const hint = wantsHint ? advice?.hint : undefined;
  let sentence = shownMistake
    ? text.mistakes[shownMistake.kind](names[shownMistake.cell])
    : undefined;
  if (wantsHint) sentence = hint ? text.reasons[hint.reason](names[hint.cell]) : text.coachThinking;

  useLayoutEffect(() => {
    if (advice) seat.session?.markAssisted();
  }, [advice]);
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);

  const askForHint = (): void => setHintedAt(isPersonsTurn ? view : null);
  useControls(
    {
      onCharacter(character) {
        if (character === "?") askForHint();
        return character === "?";
      },
      onPress: (action) => action === "pause" && askForHint(),
    },
    isAllowed,
  );

  if (!isAllowed) return null;
  const verdicts = showsVerdicts ? advice?.verdicts : undefined;
  return {
    notes: { verdicts, hint: hint?.cell, mistake: shownMistake?.cell },
    sentence: sentence ?? (verdicts && describeVerdicts(verdicts)),
    askForHint,
    review,
  };
}

/** Explains the coach's marks, and says so where they prove nothing. */
function describeVerdicts(verdicts: Advice["verdicts"]): string {
  const { legends } = inLanguage(tictactoeMessages);
  const given = verdicts.filter((verdict) => verdict !== null);
  if (given.every(({ result }) => result === "unknown")) return legends.nothingProved;

  const isExact = given.every(
    (verdict) => verdict.result === "draw" || ("exact" in verdict && verdict.exact),
  );
  return isExact ? legends.exact : legends.partial;
}

/** Finds the move that lost, and takes the game back to just before it. */
function useReview(seat: TictactoeSeat): Pick<Coaching, "review"> & { shown: ShownMistake | null } {
  const view = seat.view();
  const [asked, setAsked] = useState<{ ending: TictactoeView; turns: Turn[] } | null>(null);
  const [shownMistake, setShownMistake] = useState<ShownMistake | null>(null);

  const turns = asked?.ending === view ? asked.turns : null;
  const mistake = useWorker(spawnCoach, turns, (coach: Remote<CoachApi>, lost) =>
    coach.findMistake(lost),
  );
  useLayoutEffect(() => {
    if (!turns || !mistake) return;
    const { view: before, cell } = turns[mistake.turn];
    seat.session?.goTo(before.cells.filter(Boolean).length);
    setShownMistake({ view: seat.view(), cell, kind: mistake.kind });
  }, [mistake]);

  const winner = view.outcome?.winners[0];
  const loser = winner === undefined ? null : otherSeat(winner);

  function review(): void {
    const match = seat.finishedMatch;
    if (!match) return;
    const { names } = gridOf(match.setup);
    const all = match.moves.map((move, count) => ({
      view: match.at(count).view(),
      cell: names.indexOf(move),
    }));
    setAsked({ ending: view, turns: all.filter((turn) => turn.view.turn === loser) });
  }

  return {
    shown: shownMistake?.view === view ? shownMistake : null,
    review: loser !== null && seat.players[loser].kind === "person" ? review : null,
  };
}
