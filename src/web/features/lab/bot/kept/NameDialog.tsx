import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../../../../formats/names.ts";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import type { KeptBot } from "./keptBot.ts";
import type { Shelf } from "./shelf.ts";

interface NameDialogProps {
  readonly shelf: Shelf;
  readonly bot: KeptBot;
  /** What the author's field starts with. */
  readonly author: string;
  readonly onNamed?: () => void;
  readonly onClose: () => void;
}

/** What was typed is kept however the dialog closes. */
export function NameDialog(props: NameDialogProps): VNode {
  const { shelf, bot, author: suggested, onNamed, onClose } = props;
  const { text } = shelf;
  const [name, setName] = useState(bot.name);
  const [author, setAuthor] = useState(suggested);
  const listId = useId();
  const knownAuthors = new Set([...shelf.members.values()].map((each) => each.author));

  function save(event?: Event): void {
    event?.preventDefault();
    shelf.rename(bot, name, author);
    onNamed?.();
    onClose();
  }

  const isTouched = name !== bot.name || author !== suggested;
  return (
    <Dialog title={text.naming} onClose={isTouched ? () => save() : onClose}>
      <form class="stack kept-names" onSubmit={save}>
        <label>
          {text.name}
          <input
            class="text-field"
            value={name}
            maxLength={LONGEST_NAME}
            autofocus
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <label>
          {text.author}
          <input
            class="text-field"
            value={author}
            maxLength={LONGEST_NAME}
            list={listId}
            autocomplete="off"
            autocapitalize="words"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setAuthor(event.currentTarget.value)}
          />
        </label>
        <datalist id={listId}>
          {[...knownAuthors].filter(Boolean).map((known) => (
            <option key={known} value={known} />
          ))}
        </datalist>
        <p class="note">{text.aboutAuthor}</p>
        <button type="submit" class="button main">
          <Check size={20} strokeWidth={2.4} aria-hidden="true" />
          {text.done}
        </button>
      </form>
    </Dialog>
  );
}
