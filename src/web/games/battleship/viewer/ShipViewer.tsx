import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FLEETS, SHIP_LENGTHS } from "../../../../games/battleship/ships.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { shipViewerMessages } from "../../../../messages/games/battleship/shipViewer.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { seaColours } from "../colours.ts";
import { ShipIcon } from "../ShipOutline.tsx";
import type { ViewName } from "./turntable.ts";
import { useTurntable } from "./useTurntable.ts";
import "./shipViewer.css";

const KINDS = FLEETS.classic;
const VIEW_NAMES: readonly ViewName[] = ["side", "front", "top"];

/** The five ships, one at a time and close up. */
export function ShipViewer({ onClose }: { readonly onClose: () => void }): VNode {
  const text = inLanguage(shipViewerMessages);
  const { ships, length } = inLanguage(battleshipMessages);
  const colours = seaColours.value;
  const [index, setIndex] = useState(0);
  const [view, setView] = useState<ViewName | null>(null);
  const kind = KINDS[index];

  const canvasRef = useRef<HTMLCanvasElement>(null);
  const leaveView = useCallback(() => setView(null), []);
  const turntable = useTurntable(canvasRef, leaveView);
  useLayoutEffect(() => turntable?.show(kind, colours), [turntable, kind, colours]);

  function browse(step: number): void {
    setIndex((index + step + KINDS.length) % KINDS.length);
  }

  function lookFrom(name: ViewName): void {
    setView(name);
    turntable?.lookFrom(name, !reducedMotion.value);
  }

  return (
    <Dialog title={text.title} wide onClose={onClose}>
      <div class="ship-viewer">
        <div class="ship-viewer-picture" role="img" aria-label={ships[kind]}>
          <canvas ref={canvasRef} hidden={!turntable} />
          {!turntable && <ShipIcon kind={kind} />}
        </div>
        <div class="ship-viewer-card">
          <div class="ship-viewer-name">
            <Button
              label={text.previous}
              icon={ChevronLeft}
              iconOnly="always"
              onClick={() => browse(-1)}
            />
            <div aria-live="polite" aria-atomic="true">
              <h3>{ships[kind]}</h3>
              <p>{length(SHIP_LENGTHS[kind])}</p>
            </div>
            <Button
              label={text.next}
              icon={ChevronRight}
              iconOnly="always"
              onClick={() => browse(1)}
            />
          </div>
          <p class="ship-viewer-looks">{text.looks[kind]}</p>
          {turntable && (
            <div class="ship-viewer-views">
              {VIEW_NAMES.map((name) => (
                <Button
                  key={name}
                  label={text.views[name]}
                  pressed={name === view}
                  onClick={() => lookFrom(name)}
                />
              ))}
            </div>
          )}
          <small>{turntable ? text.turning : text.flat}</small>
        </div>
      </div>
    </Dialog>
  );
}
