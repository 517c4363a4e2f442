import { GraduationCap, Lightbulb, PenLine, Search } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { otherSeat, type Seat } from "../../../core/game.ts";
import { RESIGN } from "../../../core/notation.ts";
import { isEveryoneSeated } from "../../../core/players.ts";
import { movesLeftIn } from "../../../games/tictactoe/daily/moves.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import {
  describeEnd,
  describeTurn,
  nameOfSeat,
} from "../../../messages/games/tictactoe/sentences.ts";
import type { EndingWords } from "../../../messages/players.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { device } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { choicesOf } from "../../play/choices.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { GiveUp } from "../../play/frame/GiveUp.tsx";
import { RedoButton, RestartButton, UndoButton } from "../../play/frame/matchButtons.tsx";
import { PlayFrame, winsStat } from "../../play/frame/PlayFrame.tsx";
import type { PageSeat, PlayScreenProps } from "../../play/webGame.ts";
import { aspectOf, Board, hasLargeCells, useCursor } from "./Board.tsx";
import { Celebration } from "./Celebration.tsx";
import { useMoveFeedback } from "./feedback.ts";
import { type Coaching, useCoach } from "./useCoach.ts";

export function PlayScreen({ seat }: PlayScreenProps<TictactoeSetup, TictactoeView>): VNode {
  const text = inLanguage(tictactoeMessages);
  const { players, session } = seat;
  const view = seat.view();
  const { setup } = view;
  const isOpen = seat.peopleToMove.length > 0;

  // One stray touch would spoil the try that counts.
  const isPuzzle = session?.plan.puzzle !== undefined;

  const coach = useCoach(seat);
  const [cursor, setCursor] = useCursor(setup);
  const [hasAimed, setHasAimed] = useState(false);
  const isAiming = hasAimed && isOpen && !view.cells[cursor];
  useMoveFeedback(view, seat.matchKey);
  useLayoutEffect(() => {
    if (coach?.notes.hint !== undefined) aim(coach.notes.hint);
  }, [coach?.notes.hint]);

  function aim(cell: number): void {
    setCursor(cell);
    setHasAimed(true);
  }

  function mark(cell: number): void {
    const { cells, outcome } = seat.view();
    const mover = seat.peopleToMove.at(0);
    setCursor(cell);
    setHasAimed(false);
    if (outcome || mover === undefined) return;
    if (cells[cell]) playSound(REFUSED);
    else seat.play(gridOf(setup).names[cell], mover);
  }

  function ending(): EndingWords & Partial<EndingProps> {
    const words = describeEnd(view, players, language.value);
    const wasHelped = seat.finishedMatch?.meta.assisted === true;
    return {
      ...words,
      detail: wasHelped ? `${words.detail} ${text.notTallied}` : words.detail,
      // A stray tap must not clear a long game, or a loss that can be reviewed.
      anyPress: session !== null && view.cells.length === 9 && words.mood !== "loss",
      actions: coach?.review ? (
        <Button label={text.review} icon={Search} onClick={coach.review} />
      ) : (
        coach && <UndoButton seat={seat} />
      ),
    };
  }

  const turn = describeTurn(view, players, language.value);
  const end = view.outcome && ending();
  const help = coach ? text.help : { ...text.help, ...text.helpWithoutCoach, more: [] };
  const usualTap = hasLargeCells(setup) ? text.tapOnce : help.pointer;
  const pointer = isPuzzle ? text.tapTwice : usualTap;

  return (
    <PlayFrame
      game={tictactoe}
      seat={seat}
      subtitle={isPuzzle ? undefined : text.inALine(setup.line)}
      aspect={aspectOf(setup)}
      stats={statsOf(seat)}
      status={
        <>
          <TurnLine view={view} aimed={isAiming ? cursor : null} sentence={turn} onMark={mark} />
          {coach?.sentence && <p class="advice">{coach.sentence}</p>}
        </>
      }
      actions={<Actions seat={seat} coach={coach} />}
      help={{ ...help, pointer, goal: text.goal(setup.line) }}
      ending={end}
    >
      <Board
        view={view}
        seed={seat.artSeed}
        open={isOpen}
        notes={coach?.notes}
        cursor={cursor}
        isAiming={isAiming}
        alwaysAims={isPuzzle}
        onCursor={aim}
        onPick={mark}
      >
        {end?.mood === "win" && view.winningLines.length > 0 && <Celebration view={view} />}
      </Board>
    </PlayFrame>
  );
}

/** The tally or, in a puzzle, the moves that the player still has. */
function statsOf(seat: PageSeat<TictactoeSetup, TictactoeView>): Stat[] {
  const text = inLanguage(tictactoeMessages);
  const { players, ownSeat, tally } = seat;
  const puzzle = seat.session?.plan.puzzle;
  if (puzzle) return [{ label: text.movesLeft, value: movesLeftIn(puzzle, seat.view()) }];

  const winsOf = (player: Seat): Stat =>
    winsStat(seat, player, nameOfSeat(players, player, language.value));
  return [winsOf(ownSeat), { label: text.draws, value: tally.draws }, winsOf(otherSeat(ownSeat))];
}

function Actions({ seat, coach }: { seat: PageSeat; coach: Coaching | null }): VNode {
  const text = inLanguage(tictactoeMessages);
  const choices = choicesOf(tictactoe);

  if (!seat.session) {
    return <GiveUp disabled={!isEveryoneSeated(seat.players)} onGiveUp={() => seat.play(RESIGN)} />;
  }
  return (
    <>
      {coach && (
        <>
          <UndoButton seat={seat} />
          <RedoButton seat={seat} />
          <Button
            label={text.hintButton}
            icon={Lightbulb}
            word={text.hintButton}
            onClick={coach.askForHint}
          />
          <Button
            label={text.coach}
            icon={GraduationCap}
            word={text.coach}
            pressed={choices.value.coach}
            onClick={() => choices.set({ coach: !choices.value.coach })}
          />
        </>
      )}
      <RestartButton onRestart={() => seat.playAgain()} />
    </>
  );
}

interface TurnLineProps {
  readonly view: TictactoeView;
  /** The free cell that the player has aimed at. */
  readonly aimed: number | null;
  readonly sentence: string;
  readonly onMark: (cell: number) => void;
}

/** Says whose turn it is or, where cells are too small for a finger, confirms the one aimed at. */
function TurnLine({ view, aimed, sentence, onMark }: TurnLineProps): VNode {
  const needsConfirming = device.value === "touch" && !hasLargeCells(view.setup);
  if (!needsConfirming || aimed === null) return <p class="status-line">{sentence}</p>;

  const { markAt } = inLanguage(tictactoeMessages);
  return (
    <Button
      main
      label={markAt(MARKS[view.turn], gridOf(view.setup).names[aimed])}
      icon={PenLine}
      onClick={() => onMark(aimed)}
    />
  );
}
