import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { frameMessages } from "../../../messages/frame.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";

interface GiveUpProps {
  readonly disabled: boolean;
  readonly onGiveUp: () => void;
}

/** It asks first, since a slip of the finger would cost the game. */
export function GiveUp({ disabled, onGiveUp }: GiveUpProps): VNode {
  const text = inLanguage(frameMessages);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  function giveUp(): void {
    close();
    onGiveUp();
  }

  return (
    <>
      <Button
        label={text.giveUp}
        icon={Flag}
        word={text.giveUp}
        disabled={disabled}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={text.giveUpTitle} onClose={close}>
          <Button main label={text.keepPlaying} onClick={close} />
          <Button label={text.giveUp} icon={Flag} onClick={giveUp} />
        </Dialog>
      )}
    </>
  );
}
