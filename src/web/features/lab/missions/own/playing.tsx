/** The board of someone's own game, beside its code or on a screen of its own. */
import { Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SharedBot } from "../../../../../formats/botLink.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { missionMessages } from "../../../../../messages/lab/missions.ts";
import { ownGameMessages } from "../../../../../messages/lab/ownGames.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { MissionBoard } from "../MissionBoard.tsx";
import type { OwnGame } from "./ownGame.ts";
import "../../../../play/lesson/lab.css";
import "../../bot/bot.css";
import "./own.css";

interface StageProps {
  readonly game: OwnGame;
  readonly about: Omit<SharedBot, "code">;
  readonly onPlay: () => void;
}

/** The board, under a line that says whose version this is. A new game takes the keys, if they are free. */
export function Stage({ game, about, onPlay }: StageProps): VNode {
  const text = inLanguage(ownGameMessages);
  const { title } = inLanguage(gameIntroductions)[about.game];
  const box = useRef<HTMLDivElement>(null);
  const isLive = game.live.isLive.value;

  useLayoutEffect(() => {
    const isTyping = document.activeElement?.closest(".bot-editor, dialog");
    if (isLive && !isTyping) box.current?.querySelector<HTMLElement>(".mission-board")?.focus();
  }, [isLive]);

  return (
    <div class="own-stage">
      <p class="own-mark">
        {text.versionOf(title, about.author)}. {text.noRecord}
      </p>
      <div ref={box} class="own-board">
        {game.code.value === null ? (
          <Button label={text.play} icon={Play} main onClick={onPlay} />
        ) : (
          <MissionBoard course={game.course} live={game.live} />
        )}
      </div>
    </div>
  );
}

interface LargeGameProps extends StageProps {
  readonly back: VNode;
  /** Shown below the board. */
  readonly children: ComponentChildren;
}

export function LargeGame({ back, children, ...stage }: LargeGameProps): VNode {
  return (
    <main class="page lab own-large">
      <header>
        {back}
        <h1 class="one-line">{stage.about.name}</h1>
        <Button
          label={inLanguage(missionMessages).newGame}
          icon={RotateCcw}
          word={inLanguage(missionMessages).words.newGame}
          disabled={stage.game.code.value === null}
          onClick={stage.onPlay}
        />
      </header>
      <Stage {...stage} />
      <div class="own-below stack">{children}</div>
    </main>
  );
}
