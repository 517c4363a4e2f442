import { DoorOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { routeIn } from "../../../linkRoute.ts";
import { homeMessages } from "../../../messages/home.ts";
import { CODE_LENGTH } from "../../../online/code.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import "./openLink.css";

/** Opens a room's code, a shared code, or a link to any copy of Recreio, in this copy. */
export function OpenLink(): VNode {
  const { title } = inLanguage(homeMessages).link;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <>
      <Button label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <LinkForm onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function LinkForm({ onDone }: { onDone: () => void }): VNode {
  const text = inLanguage(homeMessages).link;
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const noteId = useId();

  function open(event?: Event): void {
    event?.preventDefault();
    const route = routeIn(typed);
    setWrong(!route);
    if (!route) return;

    onDone();
    location.assign(`#/${route}`);
  }

  const note = isWrong ? text.notALink : text.whereFrom;
  const aboutRooms = isWrong ? text.notARoom(CODE_LENGTH) : text.roomFrom;

  return (
    <form class="link-form stack" onSubmit={open}>
      <label>
        {text.field}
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
      <p id={noteId} class="note" role="status" data-wrong={isWrong}>
        {note} {!IS_SINGLE_FILE && aboutRooms}
      </p>
      <Button main label={text.open} icon={DoorOpen} onClick={() => open()} />
    </form>
  );
}
