import { Eye, EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Shot } from "../../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { ownShotSentence } from "../../../../messages/games/battleship/shots.ts";
import { announce } from "../../../kit/announce.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { useListening } from "../../../kit/input/useListening.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import "./cover.css";

interface CoverProps {
  /** Who is to take the device. */
  readonly name: string;
  /** The shot that ended the last turn. Both players may know its answer. */
  readonly lastShot: Shot | undefined;
  readonly onLift: () => void;
}

/** Hides the seas while the device changes hands. */
export function Cover({ name, lastShot, onLift }: CoverProps): VNode {
  const text = inLanguage(battleshipMessages).cover;
  // The last player's press must not show them the other fleet.
  const listening = useListening();

  useEffect(() => {
    announce(text.title(name));
  }, []);

  useControls(
    {
      onPress(action, { repeat }) {
        if (action === "primary" && !repeat) onLift();
      },
    },
    listening,
  );

  return (
    <div class="cover card">
      <EyeOff size={56} aria-hidden="true" />
      <h2>{text.title(name)}</h2>
      <p>
        {lastShot && ownShotSentence(lastShot, inLanguage(battleshipMessages))} {text.noPeeking}
      </p>
      <Button main label={text.lift(name)} icon={Eye} disabled={!listening} onClick={onLift} />
    </div>
  );
}
