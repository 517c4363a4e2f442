import { RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../../core/match.ts";
import type { TitledMap } from "../../../../formats/levelLink.ts";
import type { Flight } from "../../../../games/caper/flight.ts";
import { caper } from "../../../../games/caper/game.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";
import { startMatch } from "../../../../library.ts";
import { caperMessages } from "../../../../messages/caper.ts";
import { editorMessages } from "../../../../messages/caperEditor.ts";
import { frameMessages } from "../../../../messages/frame.ts";
import { GameFrame } from "../../../kit/frame/GameFrame.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Board } from "../Board.tsx";
import { CaperOptions } from "../CaperOptions.tsx";
import { helpFor } from "../options.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "../paint/pen.ts";
import { describeEnd, usePlay } from "../usePlay.tsx";
import { useSolver } from "../useSolver.ts";
import { TrialMatch } from "./trialMatch.ts";

interface TrialProps {
  /** Read once: another level needs another `key`. */
  readonly level: TitledMap;
  /** A match on that level to go on with. Read once too. */
  readonly from?: Match<CaperSetup, CaperView>;
  readonly back?: VNode;
  /** Buttons shown during play and at its end. */
  readonly actions: ComponentChildren;
  /** Gets the flights of the try so far, after each leap. */
  readonly onLeap?: (flights: readonly Flight[]) => void;
}

/** Plays one level with nothing at stake: it saves no match and sets no record. */
export function Trial({ level, from, back, actions, onLeap }: TrialProps): VNode {
  const text = inLanguage(caperMessages);
  const [parsed] = useState(() => parseMap(level.map));
  const solution = useSolver(parsed, async (solver, asked) => solver.solveLevel(asked));

  const [match] = useState(() => new TrialMatch(from ?? startMatch(caper, { map: level.map })));
  const play = usePlay({
    view: () => match.view,
    play(move) {
      match.play(move);
      onLeap?.(match.flights);
    },
  });

  function restart(): void {
    play.resetAim();
    match.restart();
  }

  const { par, verdicts } = inLanguage(editorMessages);
  return (
    <>
      <GameFrame
        gameId="caper"
        subtitle={level.name}
        back={back}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: text.leaps, value: match.view.leaps },
          { label: par, value: solution ? (solution.par ?? verdicts[solution.verdict]) : "…" },
        ]}
        status={play.gauges}
        actions={
          <>
            <Button
              label={inLanguage(frameMessages).restart}
              icon={RotateCcw}
              iconOnly="tight"
              onClick={restart}
            />
            {actions}
          </>
        }
        options={<CaperOptions />}
        help={helpFor()}
        ending={play.ended ? { ...describeEnd(play.shown), onAgain: restart, actions } : null}
      >
        <Board {...play.board} />
      </GameFrame>
      {play.slingshot}
    </>
  );
}
