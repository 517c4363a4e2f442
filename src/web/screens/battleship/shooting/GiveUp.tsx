import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { battleshipMessages } from "../../../../messages/battleship.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";

interface GiveUpProps {
  readonly disabled: boolean;
  readonly onGiveUp: () => void;
}

/** It asks first, since it shares a row with the button that fires. */
export function GiveUp({ disabled, onGiveUp }: GiveUpProps): VNode {
  const text = inLanguage(battleshipMessages);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  return (
    <>
      <Button
        label={text.giveUp}
        icon={Flag}
        iconOnly="tight"
        disabled={disabled}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={text.giveUpTitle} onClose={close}>
          <Button main label={text.keepPlaying} onClick={close} />
          <Button label={text.giveUp} icon={Flag} onClick={onGiveUp} />
        </Dialog>
      )}
    </>
  );
}
