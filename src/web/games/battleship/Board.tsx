import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Square } from "../../../games/battleship/sea.ts";
import { reducedMotion } from "../../kit/settings.ts";
import { type Chart, MIDDLE, type Overlay } from "./chart.ts";
import { seaColours } from "./colours.ts";
import { type Arranging, useArranging } from "./placing/useArranging.ts";
import { Sea } from "./Sea.tsx";
import type { Viewpoint } from "./scene/viewpoint.ts";
import { useSceneInput } from "./useSceneInput.ts";
import { useSeaScene } from "./useSeaScene.ts";

interface Aiming {
  readonly aim: Square | null;
  readonly onAim: (square: Square) => void;
  readonly onPick: (square: Square) => void;
}

export interface BoardProps {
  /** Whose sea this is, for screen readers. */
  readonly label: string;
  /** Pass the same object until it changes. A new shot in it is animated. */
  readonly chart: Chart;
  /** Pass the same object until it changes. */
  readonly overlay?: Overlay;
  /** Lets the player aim at cells and pick them. The board can be turned either way. */
  readonly aiming?: Aiming;
  /** Lets the player move ships. */
  readonly arranging?: Arranging;
  /** Draws it flat even where there is WebGL. */
  readonly flat?: boolean;
  /** Hides it without removing it: starting WebGL again would take a while. */
  readonly hidden?: boolean;
  /** Gets the camera, so that keys and buttons can move it, or `null` while the board is flat. */
  readonly onViewpoint?: (viewpoint: Viewpoint | null) => void;
}

/** Draws one sea, in three dimensions where it can, and reports what the player does on it. */
export function Board(props: BoardProps): VNode {
  const { label, chart, overlay, aiming, arranging, flat, hidden, onViewpoint } = props;
  const colours = seaColours.value;
  const aim = aiming?.aim ?? null;
  const cursor = arranging?.grip ?? aim ?? MIDDLE;

  const onAim = (square: Square): void => aiming?.onAim(square);
  const onPick = (square: Square): void => (aiming?.onPick ?? arranging?.onTap)?.(square);

  const boardRef = useRef<HTMLDivElement>(null);
  const scene = useSeaScene(boardRef, !flat);
  const carrying = useArranging(boardRef, scene, arranging);
  useSceneInput(boardRef, scene, { aim, cursor, active: !!aiming, carrying, onAim, onPick });

  const picture = { chart, overlay, aim, colours, reducedMotion: reducedMotion.value };
  useLayoutEffect(() => scene?.show(picture));
  useLayoutEffect(() => onViewpoint?.(scene?.viewpoint ?? null), [scene, onViewpoint]);

  return (
    <div
      ref={boardRef}
      class="battleship-board"
      data-look={scene ? "solid" : "flat"}
      data-arranging={arranging && true}
      inert={hidden}
    >
      <Sea
        label={label}
        chart={chart}
        overlay={overlay}
        flat={!scene}
        aim={aim}
        cursor={cursor}
        active={!!(aiming ?? arranging)}
        onAim={onAim}
        onPick={onPick}
      />
      {!flat && <canvas />}
    </div>
  );
}
