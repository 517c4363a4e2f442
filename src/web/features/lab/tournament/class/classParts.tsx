/** What Hand out and the class's list both use. */
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { describeError } from "../../../../../messages/errors.ts";
import { classMessages } from "../../../../../messages/lab/class.ts";
import { pupilMessages } from "../../../../../messages/lab/pupil.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { feedEntries } from "./feed.ts";
import { type Done, eraseClass } from "./taught.ts";

/** If a request has not, a notice says why. */
export function hasWorked(done: Done): boolean {
  if (done === true) return true;
  showNotice(() =>
    done ? describeError(done, language.value) : inLanguage(pupilMessages).noAnswer,
  );
  return false;
}

interface EraseClassProps {
  readonly code: string;
  readonly onClose: () => void;
  readonly onErased?: () => void;
}

export function EraseClass({ code, onClose, onErased }: EraseClassProps): VNode {
  const text = inLanguage(classMessages);

  async function erase(): Promise<void> {
    if (!hasWorked(await eraseClass(code, feedEntries))) return;
    onClose();
    onErased?.();
  }

  return (
    <Dialog title={text.eraseTitle(code)} onClose={onClose}>
      <p>{text.aboutErasing}</p>
      <Button label={onErased ? text.eraseAndOpen : text.erase} icon={Trash2} onClick={erase} />
    </Dialog>
  );
}
