import { GraduationCap, Lightbulb, PenLine, Search } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { otherSeat, type Seat } from "../../../core/game.ts";
import { RESIGN } from "../../../core/notation.ts";
import { isEveryoneSeated } from "../../../core/players.ts";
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
import { useMoveFeedback } from "./feedback.ts";
import { type Coaching, useCoach } from "./useCoach.ts";

export function PlayScreen({ seat }: PlayScreenProps<TictactoeSetup, TictactoeView>): VNode {
  const text = inLanguage(tictactoeMessages);
  const { players, ownSeat, session } = seat;
  const view = seat.view();
  const { setup } = view;
  const isOpen = seat.peopleToMove.length > 0;

  const coach = useCoach(seat);
  const [cursor, setCursor] = useCursor(setup);
  useMoveFeedback(view, seat.matchKey);
  useLayoutEffect(() => {
    if (coach?.notes.hint !== undefined) setCursor(coach.notes.hint);
  }, [coach?.notes.hint]);

  function mark(cell: number): void {
    const { cells, outcome } = seat.view();
    const mover = seat.peopleToMove.at(0);
    setCursor(cell);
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

  const winsOf = (player: Seat): Stat =>
    winsStat(seat, player, nameOfSeat(players, player, language.value));
  const turn = describeTurn(view, players, language.value);
  const help = coach ? text.help : { ...text.help, ...text.helpWithoutCoach, more: [] };

  return (
    <PlayFrame
      game={tictactoe}
      seat={seat}
      subtitle={text.inALine(setup.line)}
      aspect={aspectOf(setup)}
      stats={[
        winsOf(ownSeat),
        { label: text.draws, value: seat.tally.draws },
        winsOf(otherSeat(ownSeat)),
      ]}
      status={
        <>
          <TurnLine view={view} open={isOpen} cursor={cursor} sentence={turn} onMark={mark} />
          {coach?.sentence && <p class="advice">{coach.sentence}</p>}
        </>
      }
      actions={<Actions seat={seat} coach={coach} />}
      help={{ ...help, goal: text.goal(setup.line) }}
      ending={view.outcome && ending()}
    >
      <Board
        view={view}
        seed={seat.artSeed}
        open={isOpen}
        notes={coach?.notes}
        cursor={cursor}
        onCursor={setCursor}
        onPick={mark}
      />
    </PlayFrame>
  );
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
            iconOnly="tight"
            onClick={coach.askForHint}
          />
          <Button
            label={text.coach}
            icon={GraduationCap}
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
  /** Whether a mark can be made now. */
  readonly open: boolean;
  readonly cursor: number;
  readonly sentence: string;
  readonly onMark: (cell: number) => void;
}

/** Says whose turn it is or, where cells are too small for a finger, confirms the one aimed at. */
function TurnLine({ view, open, cursor, sentence, onMark }: TurnLineProps): VNode {
  const needsConfirming = device.value === "touch" && !hasLargeCells(view.setup);
  if (!needsConfirming || !open) return <p class="status-line">{sentence}</p>;

  const { markAt } = inLanguage(tictactoeMessages);
  return (
    <Button
      main
      label={markAt(MARKS[view.turn], gridOf(view.setup).names[cursor])}
      icon={PenLine}
      disabled={view.cells[cursor] !== null}
      onClick={() => onMark(cursor)}
    />
  );
}
