import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { NameField } from "../../NameField.tsx";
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
  const authors = [...shelf.members.values()].map((each) => each.author);
  const knownAuthors = [...new Set(authors)].filter(Boolean);

  function save(event?: Event): void {
    event?.preventDefault();
    shelf.rename(bot, name, author);
    onNamed?.();
    onClose();
  }

  const isTouched = name !== bot.name || author !== suggested;
  return (
    <Dialog title={text.naming} onClose={isTouched ? () => save() : onClose}>
      <form class="stack" onSubmit={save}>
        <NameField label={text.name} value={name} autofocus onChange={setName} />
        <NameField label={text.author} value={author} people={knownAuthors} onChange={setAuthor} />
        <p class="note">{text.aboutAuthor}</p>
        <button type="submit" class="button main">
          <Check size={20} strokeWidth={2.4} aria-hidden="true" />
          {text.done}
        </button>
      </form>
    </Dialog>
  );
}
