import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import { parseMap } from "../../../games/caper/map.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { editorMessages } from "../../../messages/games/caper/editor.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import { RestartButton } from "../../play/frame/RestartButton.tsx";
import { Board } from "./Board.tsx";
import { CaperOptions } from "./CaperOptions.tsx";
import { helpFor } from "./options.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { describeEnd, type Playable, usePlay } from "./usePlay.tsx";
import { useSolver } from "./useSolver.ts";

/** One try after another at the same level. A session is one. */
interface Tries extends Playable {
  readonly match: Match<CaperSetup, CaperView>;
  restart(): void;
}

interface LoneLevelProps {
  readonly title: string;
  readonly tries: Tries;
  readonly previewTicks?: number;
  readonly toBeat?: number;
  readonly back?: VNode;
  /** Buttons shown during play and at its end. */
  readonly actions?: ComponentChildren;
  readonly onLeap?: () => void;
}

/** Plays one level outside the campaign, without lives, stars or hints. */
export function LoneLevel(props: LoneLevelProps): VNode {
  const { tries, actions } = props;
  const { match } = tries;
  const text = inLanguage(caperMessages);
  const [parsed] = useState(() => parseMap(match.setup.map));
  const solution = useSolver(parsed, async (solver, asked) => solver.solveLevel(asked));

  const play = usePlay({
    view: (seat) => tries.view(seat),
    play(move, seat) {
      tries.play(move, seat);
      props.onLeap?.();
    },
  });

  function restart(): void {
    play.resetAim();
    tries.restart();
  }

  useControls({
    onCharacter(character, { repeat }) {
      const restarts = character.toLowerCase() === "r";
      if (restarts && !repeat) restart();
      return restarts;
    },
  });

  const { par, verdicts } = inLanguage(editorMessages);
  return (
    <>
      <GameFrame
        gameId="caper"
        subtitle={props.title}
        back={props.back}
        toBeat={props.toBeat}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: text.leaps, value: tries.view(0).leaps },
          { label: par, value: solution ? (solution.par ?? verdicts[solution.verdict]) : "…" },
        ]}
        status={play.gauges}
        actions={
          <>
            <RestartButton onRestart={restart} />
            {actions}
          </>
        }
        options={<CaperOptions />}
        help={helpFor()}
        ending={
          play.ended ? { ...describeEnd(play.shown), onAgain: restart, actions, match } : null
        }
      >
        <Board {...play.board} previewTicks={props.previewTicks} />
      </GameFrame>
      {play.slingshot}
    </>
  );
}
