import { Gamepad2, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { BotEditorState } from "./editorState.ts";
import { LevelSelect, PresetSelect, ProblemCard, RunStatus } from "./paneParts.tsx";

export function PlayPane({ state }: { state: BotEditorState }): VNode {
  return (
    <>
      <div class="bot-choices">
        <PresetSelect state={state} />
        <LevelSelect state={state} />
      </div>
      {state.hasOpponents ? <DuelOffer state={state} /> : <SoloOffer state={state} />}
    </>
  );
}

function DuelOffer({ state }: { state: BotEditorState }): VNode {
  const text = inLanguage(botMessages);
  const problem = state.duelProblem.value;
  return (
    <>
      {problem && <ProblemCard state={state} problem={problem} />}
      <p>{text.aboutDuel}</p>
      <div class="lab-row">
        <Button main label={text.start} icon={Gamepad2} onClick={() => state.startPlaying()} />
      </div>
    </>
  );
}

function SoloOffer({ state }: { state: BotEditorState }): VNode | null {
  const text = inLanguage(botMessages);
  const { score: format = String } = inLanguage(gameIntroductions)[state.gameId];
  const run = state.runs.value.play;
  if (!run) return null;

  const { report } = run;
  const { challenge } = state;
  const again = (): void => state.play();
  return (
    <>
      <RunStatus state={state} run={run} onAgain={again} />
      {report?.problem && <ProblemCard state={state} problem={report.problem} />}
      {challenge && <h2>{text.botScored(format(challenge.toBeat))}</h2>}
      {report?.recording && (
        <>
          <p>{challenge ? text.invitation : text.noScore}</p>
          <div class="lab-row">
            <Button
              main
              label={text.yourTurn}
              icon={Gamepad2}
              disabled={!challenge}
              onClick={() => state.startPlaying()}
            />
            {state.isSample && <Button label={text.playAgain} icon={RotateCw} onClick={again} />}
          </div>
        </>
      )}
    </>
  );
}
