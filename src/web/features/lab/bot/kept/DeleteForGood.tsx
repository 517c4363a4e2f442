import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";

/** A second press that comes sooner is part of a double tap, and no answer. */
const DOUBLE_TAP_MS = 500;

/** It cannot be undone, so it takes two presses. */
export function DeleteForGood({ onDelete }: { onDelete: () => void }): VNode {
  const text = inLanguage(keptBotMessages);
  const [askedAt, setAskedAt] = useState<number | null>(null);

  function press(): void {
    if (askedAt === null) setAskedAt(Date.now());
    else if (Date.now() - askedAt >= DOUBLE_TAP_MS) onDelete();
  }

  const label = askedAt === null ? text.delete : text.deleteForGood;
  return <Button label={label} icon={Trash2} onClick={press} />;
}
