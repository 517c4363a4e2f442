import { DoorOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { homeMessages } from "../../../messages/home.ts";
import { CODE_LENGTH } from "../../../online/code.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { codeIn } from "./codeIn.ts";
import "./enterCode.css";

/** The way into a room for someone who was told its code. */
export function EnterCode(): VNode {
  const text = inLanguage(homeMessages).rooms;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <>
      <Button label={text.enterCode} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.enterCode} onClose={close}>
          <CodeForm onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function CodeForm({ onDone }: { onDone: () => void }): VNode {
  const text = inLanguage(homeMessages).rooms;
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const noteId = useId();

  function enter(event?: Event): void {
    event?.preventDefault();
    const code = codeIn(typed);
    setWrong(code === null);
    if (code === null) return;

    onDone();
    location.assign(`#/room/${code}`);
  }

  return (
    <form class="code-form" onSubmit={enter}>
      <label>
        {text.code}
        <input
          class="text-field"
          value={typed}
          autofocus
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={isWrong}
          aria-describedby={noteId}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p id={noteId} role="status" data-wrong={isWrong}>
        {isWrong ? text.notACode(CODE_LENGTH) : text.whereFrom}
      </p>
      <Button main label={text.join} icon={DoorOpen} onClick={() => enter()} />
    </form>
  );
}
