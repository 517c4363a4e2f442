import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { usualBotNames } from "../../../../messages/botNames.ts";
import { battleMissionMessages } from "../../../../messages/games/snake-battle/mission.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import type { BoardProps } from "../../../play/missions/mission.ts";
import { Board } from "../Board.tsx";
import { Swatch } from "../Scores.tsx";
import { type BattleScene, PUPIL, RIVAL, winsIn } from "./firstBattle.ts";
import "./duelBoard.css";

const TURNS_PER_SECOND = 6;

/** Acts out one of the matches, and leads to the others. */
export function DuelBoard({ scene }: BoardProps<BattleScene>): VNode {
  const text = inLanguage(battleMissionMessages);
  const { duels } = scene;
  const playhead = usePlayhead(TURNS_PER_SECOND);
  const [index, setIndex] = useState(scene.shown);
  const { views, hasWon } = duels[index];
  const view = views[Math.min(playhead.step, views.length - 1)];

  function show(wanted: number): void {
    const next = (wanted + duels.length) % duels.length;
    setIndex(next);
    playhead.play(0, duels[next].views.length - 1);
  }
  useLayoutEffect(() => show(scene.shown), [scene]);

  const { progress, playing } = playhead;
  return (
    <div class="duel-mission">
      <div class="duel-slot">
        <Board key={index} view={view} animate={() => ({ view, progress, playing })} />
      </div>
      <div class="duel-facts">
        <p>
          <Swatch seat={PUPIL} /> {text.you}
        </p>
        <p>
          <Swatch seat={RIVAL} /> {inLanguage(usualBotNames).easy}
        </p>
        {duels[0].hasWon !== null && <b>{text.wins(winsIn(duels))}</b>}
        <p>
          {text.match(index + 1)}
          {hasWon !== null && `: ${hasWon ? text.won : text.notWon}`}
        </p>
        <div>
          <Button
            label={text.previous}
            icon={ChevronLeft}
            iconOnly="always"
            onClick={() => show(index - 1)}
          />
          <Button
            label={text.next}
            icon={ChevronRight}
            iconOnly="always"
            onClick={() => show(index + 1)}
          />
        </div>
      </div>
    </div>
  );
}
