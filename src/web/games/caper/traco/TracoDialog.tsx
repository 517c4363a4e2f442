/** The Traço editor. Each change is saved as it is made. */
import { Dices, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { announce } from "../../../kit/announce.ts";
import { TICK } from "../../../kit/commonSounds.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { DrawingPad } from "./DrawingPad.tsx";
import { LeapingPreview } from "./LeapingPreview.tsx";
import { DEFAULT_LOOK, FEATURES, type Look, surprise } from "./look.ts";
import { Swatches } from "./Swatches.tsx";
import { bringBackDrawing, earlierDrawings, storedLook } from "./storedLook.ts";
import "./traco.css";

function changeLook(changes: Partial<Look>): void {
  storedLook.set(changes);
  playSound(TICK);
}

export function TracoDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const text = inLanguage(tracoMessages);
  const look = storedLook.value;

  function changeWholeLook(whole: Look): void {
    changeLook({ ...whole, drawing: look.drawing });
    const said = FEATURES.map((feature) => {
      const names: Readonly<Record<string, string>> = text.choices[feature];
      return `${text.features[feature]}: ${names[whole[feature]]}.`;
    });
    announce(said.join(" "));
  }

  return (
    <Dialog class="traco-dialog" title={text.title} wide onClose={onClose}>
      <div class="traco">
        <div class="traco-studio">
          <LeapingPreview look={look} />
          <DrawingPad look={look} />
          {earlierDrawings.value.length > 0 && (
            <div class="traco-earlier">
              <Button
                label={text.earlier}
                icon={Undo2}
                iconOnly="always"
                onClick={bringBackDrawing}
              />
            </div>
          )}
          <Button
            label={text.surprise}
            icon={Dices}
            main
            onClick={() => changeWholeLook(surprise(look, Math.random))}
          />
          <Button
            label={text.reset}
            icon={RotateCcw}
            onClick={() => changeWholeLook(DEFAULT_LOOK)}
          />
        </div>
        <div class="traco-features">
          {FEATURES.map((feature) => (
            <Swatches key={feature} feature={feature} look={look} onChange={changeLook} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
