import { Code, Gamepad2, Lightbulb, Maximize2, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../../../../games/registry.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { missionMessages } from "../../../../../messages/lab/missions.ts";
import { ownGameMessages } from "../../../../../messages/lab/ownGames.ts";
import { useBackCloses } from "../../../../kit/back.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { BackButton, Button } from "../../../../kit/ui/Button.tsx";
import { useTitle } from "../../../../kit/ui/useTitle.ts";
import { Prose } from "../../../../play/lesson/Lesson.tsx";
import type { GameCourse, Twist } from "../../../../play/missions/mission.ts";
import { CodePane } from "../../bot/CodePane.tsx";
import { ReplacePasted } from "../../bot/editor/ReplacePasted.tsx";
import { ProblemCard } from "../../bot/ProblemCard.tsx";
import { LIST_ADDRESS } from "../catalog.ts";
import { Hints, PrintedLines } from "../missionParts.tsx";
import { OwnGameState } from "./ownGameState.ts";
import { LargeGame, Stage } from "./playing.tsx";

interface StateProps {
  readonly state: OwnGameState;
}

/** The screen of `#/lab/missions/GAME-yours`. It is laid out as the bots' editor is. */
export function OwnGameScreen({ gameId, course }: { gameId: GameId; course: GameCourse }): VNode {
  const text = inLanguage(ownGameMessages);
  const { title } = inLanguage(gameIntroductions)[gameId];
  const [state] = useState(() => new OwnGameState(gameId, course));
  useEffect(() => () => state.close(), [state]);
  useTitle(`${title} · ${text.title}`);

  if (state.isLarge.value) return <PlayLarge state={state} />;
  return (
    <main class="page lab" data-page="bot">
      <header>
        <BackButton label={inLanguage(missionMessages).title} href={LIST_ADDRESS} />
        <h1>
          {text.title} <small>{title}</small>
        </h1>
      </header>
      <div class="bot-layout own-layout" data-code-in-front={state.codeInFront.value}>
        <CodePane desk={state.desk} />
        <Tabs state={state} />
        <GamePane state={state} />
      </div>
    </main>
  );
}

function Tabs({ state }: StateProps): VNode {
  const text = inLanguage(ownGameMessages);
  const { panes, run } = inLanguage(missionMessages);
  const { codeInFront } = state;

  function turn(): void {
    codeInFront.value = !codeInFront.value;
  }

  return (
    <div class="bot-tabs">
      <Button
        label={codeInFront.value ? text.game : panes.code}
        icon={codeInFront.value ? Gamepad2 : Code}
        onClick={turn}
      />
      <Button label={run} icon={Play} main onClick={() => state.run()} />
      <Button label={text.large} icon={Maximize2} onClick={() => state.playLarge()} />
    </div>
  );
}

function GamePane({ state }: StateProps): VNode {
  const text = inLanguage(ownGameMessages);
  const { game, desk } = state;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="bot-pane card" aria-label={text.game} tabIndex={0}>
      <Problem state={state} />
      <Stage game={game} about={desk.file.bot} onPlay={() => state.run()} />
      <p class="note">{state.isOutdated ? inLanguage(missionMessages).outdated : text.about}</p>
      <PrintedLines lines={game.live.printed.value} />
      <h2>{text.twists}</h2>
      {inLanguage(game.course.program.twists).map((twist, index) => (
        <TwistCard key={index} twist={twist} />
      ))}
    </section>
  );
}

function Problem({ state }: StateProps): VNode | null {
  const { explanation, live } = state.game;
  const problem = live.problem.value;
  if (!explanation) return null;

  return (
    <div role="alert">
      <ProblemCard explanation={explanation} onGoToLine={(line) => state.goToLine(line)}>
        {problem?.kind === "syntax" && (
          <ReplacePasted
            problem={problem}
            editor={state.desk.file.editor}
            onReplaced={() => state.run()}
          />
        )}
      </ProblemCard>
    </div>
  );
}

function TwistCard({ twist }: { twist: Twist }): VNode {
  const { hint } = inLanguage(missionMessages);
  const [opened, setOpened] = useState(0);
  return (
    <section class="own-twist stack" aria-live="polite">
      <h3>{twist.title}</h3>
      <Prose text={twist.goal} />
      <Hints hints={twist.hints.slice(0, opened)} />
      {opened < twist.hints.length && (
        <Button label={hint(opened + 1)} icon={Lightbulb} onClick={() => setOpened(opened + 1)} />
      )}
    </section>
  );
}

function PlayLarge({ state }: StateProps): VNode {
  function leave(): void {
    state.isLarge.value = false;
  }
  useBackCloses(leave);

  return (
    <LargeGame
      game={state.game}
      about={state.desk.file.bot}
      onPlay={() => state.run()}
      back={<BackButton label={inLanguage(botMessages).backToCode} onClick={leave} />}
    >
      <Problem state={state} />
    </LargeGame>
  );
}
