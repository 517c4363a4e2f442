import { GraduationCap, Lightbulb, Redo2, Search, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { PlayAFriend } from "../../features/rooms/PlayAFriend.tsx";
import { REFUSED } from "../../kit/commonSounds.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { EndingProps, EndingWords } from "../../play/frame/Ending.tsx";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import { restartIfIdle } from "../../play/frame/NextGame.tsx";
import { RestartButton } from "../../play/frame/RestartButton.tsx";
import { useSession } from "../../play/session.ts";
import { useBotSeat } from "../../play/useBots.ts";
import { aspectOf, Board } from "./Board.tsx";
import { Options } from "./Options.tsx";
import { TurnLine } from "./TurnLine.tsx";
import { chosenSetup, isAsChosen, isPersonsSeat, options, plan, tableOf } from "./table.ts";
import { useCoach } from "./useCoach.ts";
import { useCursor } from "./useCursor.ts";
import { useMoveFeedback } from "./useMoveFeedback.ts";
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
    if (isAsChosen(match)) return;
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

  function endingOf(words: EndingWords): EndingProps {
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
      company={<PlayAFriend game="tictactoe" setup={chosenSetup()} />}
      status={
        <>
          <TurnLine
            view={view}
            open={isOpen}
            cursor={cursor}
            sentence={describeTurn(view, table)}
            onMark={mark}
          />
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
          <RestartButton onRestart={restart} />
        </>
      }
      options={
        <Options waiting={!isAsChosen(match)} onChange={applyOptions} onStartNow={restart} />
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
