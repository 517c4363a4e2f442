import { Check, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { currentAuthor, setAuthor } from "../../../play/author.ts";
import { NameField } from "../NameField.tsx";
import { claimUnnamed } from "./own/gameStore.ts";
import { allWorkOf, knownAuthors } from "./progress.ts";

/** Says whose progress is shown, and lets someone else sit down. */
export function AuthorButton({ isTight }: { isTight?: boolean }): VNode {
  const text = inLanguage(missionMessages);
  const [isAsking, setIsAsking] = useState(false);
  const author = currentAuthor();

  return (
    <div class="mission-author">
      <Button
        label={author ? text.progressOf(author) : text.unnamed}
        icon={UserRound}
        word={isTight ? text.words.author : undefined}
        onClick={() => setIsAsking(true)}
      />
      {isAsking && <AuthorDialog onClose={() => setIsAsking(false)} />}
    </div>
  );
}

function AuthorDialog({ onClose }: { onClose: () => void }): VNode {
  const text = inLanguage(missionMessages);
  const [name, setName] = useState(currentAuthor());
  const [claims, setClaims] = useState(currentAuthor() === "");

  function save(event: Event): void {
    event.preventDefault();
    if (claims) claimUnnamed(name);
    onClose();
    setAuthor(name);
  }

  return (
    <Dialog title={text.whoIsHere} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameField
          label={text.yourName}
          value={name}
          people={knownAuthors()}
          autofocus
          onChange={setName}
        />
        {allWorkOf("").length > 0 && (
          <Toggle label={text.claim} value={claims} onChange={setClaims} />
        )}
        <p class="note">{text.aboutName}</p>
        <button type="submit" class="button main">
          <Check size={20} strokeWidth={2.4} aria-hidden="true" />
          {text.confirm}
        </button>
      </form>
    </Dialog>
  );
}
