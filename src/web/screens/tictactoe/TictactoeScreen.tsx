import { GraduationCap, Lightbulb, PenLine, Redo2, RotateCcw, Search, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { tictactoeMessages } from "../../../messages/tictactoe.ts";
import { announce } from "../../kit/announce.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import type { EndingProps } from "../../kit/frame/Ending.tsx";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { restartIfIdle } from "../../kit/frame/NextGame.tsx";
import { device, useControls } from "../../kit/input/controls.ts";
import { useSession } from "../../kit/session.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useBotSeat } from "../../kit/useBotSeat.ts";
import { aspectOf, Board, isRoomy } from "./Board.tsx";
import { Options } from "./Options.tsx";
import { MARK_SOUNDS } from "./sounds.ts";
import { isPersonsSeat, options, plan, suitsOptions, tableOf } from "./table.ts";
import { useCoach } from "./useCoach.ts";
import { useTimeline } from "./useTimeline.ts";
import { describeEnd, describeTurn, describeVerdicts, nameOfSeat } from "./wording.ts";

const BOT_PAUSE_MS = 480;

export function TictactoeScreen(): VNode {
  const text = inLanguage(tictactoeMessages);
  const session = useSession(plan);
  const { match, standing } = session;
  const table = tableOf(match);
  const view = session.view(table.seat);
  const { names } = gridOf(view.setup);
  const isOpen = !view.outcome && isPersonsSeat(table, view.turn);

  const timeline = useTimeline(session);
  const coach = useCoach(session, timeline);
  const [cursor, setCursor] = useCursor(view.setup);
  const bot = { name: table.opponent, seat: otherSeat(table.seat), pauseMs: BOT_PAUSE_MS };
  useBotSeat(session, table.opponent === "person" ? null : bot);
  useMoveFeedback(view);

  useControls({
    onCharacter(character) {
      if (character === "?") coach.askForHint();
      return character === "?";
    },
    onPress: (action) => action === "pause" && coach.askForHint(),
  });
  useLayoutEffect(() => {
    if (coach.notes.hint !== undefined) setCursor(coach.notes.hint);
  }, [coach.notes.hint]);

  function mark(cell: number): void {
    const { turn, cells, outcome } = session.view(table.seat);
    setCursor(cell);
    if (outcome || !isPersonsSeat(table, turn)) return;
    if (cells[cell]) playSound(REFUSED);
    else session.play(names[cell], turn);
  }

  const restart = (): void => session.restart();
  function applyOptions(): void {
    if (suitsOptions(match)) return;
    // The bot's opening move is nothing to lose.
    if (timeline.undo) restartIfIdle(match, restart);
    else restart();
  }

  const undoButton = (
    <Button
      label={text.undo}
      icon={Undo2}
      iconOnly="tight"
      disabled={!timeline.undo}
      onClick={() => timeline.undo?.()}
    />
  );
  const restartButton = (
    <Button
      label={inLanguage(frameMessages).restart}
      icon={RotateCcw}
      iconOnly="tight"
      onClick={restart}
    />
  );

  function endingOf(words: ReturnType<typeof describeEnd>): EndingProps {
    return {
      ...words,
      detail: match.meta.assisted ? `${words.detail} ${text.notTallied}` : words.detail,
      match,
      anyPress: true,
      onAgain: restart,
      actions: coach.review ? (
        <Button label={text.review} icon={Search} onClick={coach.review} />
      ) : (
        undoButton
      ),
    };
  }

  const says = coach.sentence ?? describeVerdicts(coach.notes);
  const needsConfirming = device.value === "touch" && !isRoomy(view.setup);
  return (
    <GameFrame
      gameId="tictactoe"
      subtitle={text.subtitle(text.opponents[table.opponent], view.setup.line)}
      aspect={aspectOf(view.setup)}
      stats={[
        { label: nameOfSeat(table, table.seat), value: standing.wins },
        { label: text.draws, value: standing.draws },
        { label: nameOfSeat(table, otherSeat(table.seat)), value: standing.losses },
      ]}
      status={
        <>
          {needsConfirming && isOpen ? (
            <Button
              main
              label={text.markAt(MARKS[view.turn], names[cursor])}
              icon={PenLine}
              disabled={view.cells[cursor] !== null}
              onClick={() => mark(cursor)}
            />
          ) : (
            <p class="status-line">{describeTurn(view, table)}</p>
          )}
          {says && <p class="tictactoe-says">{says}</p>}
        </>
      }
      actions={
        <>
          {undoButton}
          <Button
            label={text.redo}
            icon={Redo2}
            iconOnly="tight"
            disabled={!timeline.redo}
            onClick={() => timeline.redo?.()}
          />
          <Button
            label={text.hintButton}
            icon={Lightbulb}
            iconOnly="tight"
            onClick={coach.askForHint}
          />
          <Button
            label={text.coach}
            icon={GraduationCap}
            pressed={options.value.coach}
            onClick={() => options.set({ coach: !options.value.coach })}
          />
          {restartButton}
        </>
      }
      options={
        <Options waiting={!suitsOptions(match)} onChange={applyOptions} onStartNow={restart} />
      }
      help={{ ...text.help, goal: text.goal(view.setup.line) }}
      ending={view.outcome && endingOf(describeEnd(view, view.outcome, table))}
    >
      <Board
        view={view}
        seed={match.seed}
        open={isOpen}
        notes={coach.notes}
        cursor={cursor}
        onCursor={setCursor}
        onPick={mark}
      />
    </GameFrame>
  );
}

/** It starts in the middle, and again whenever the board changes size. */
function useCursor({ width, height }: TictactoeSetup): [number, (cell: number) => void] {
  const [moved, setMoved] = useState({ cell: 0, width: 0, height: 0 });
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  const cursor = moved.width === width && moved.height === height ? moved.cell : middle;
  return [cursor, (cell) => setMoved({ cell, width, height })];
}

/** Sounds and announces each new mark, and each step back. */
function useMoveFeedback(view: TictactoeView): void {
  const marks = view.cells.filter(Boolean).length;
  const marksBefore = useRef(marks);

  useLayoutEffect(() => {
    const text = inLanguage(tictactoeMessages);
    if (marks < marksBefore.current) announce(text.backTo(marks));
    if (marks > marksBefore.current && view.last !== null) {
      const mark = MARKS[otherSeat(view.turn)];
      playSound(MARK_SOUNDS[mark]);
      announce(text.played(mark, gridOf(view.setup).names[view.last]));
    }
    marksBefore.current = marks;
  }, [view]);
}
