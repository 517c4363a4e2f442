import { Ship } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { storedOptions } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Toggle } from "../../kit/ui/fields.tsx";
import type { BackupPart } from "../../play/backupPart.ts";
import { replacedPart } from "../../play/backupPart.ts";
import { ShipViewer } from "./viewer/ShipViewer.tsx";

export const look = storedOptions(
  "battleship:look",
  v.object({ flat: v.optional(v.boolean(), false) }),
);

export const backupParts: readonly BackupPart[] = [replacedPart(look)];

/** The options that change how a match looks, and never how it is played. */
export function LookFields(): VNode {
  const text = inLanguage(battleshipMessages).options;
  const [viewing, setViewing] = useState(false);
  return (
    <>
      <Toggle label={text.flat} value={look.value.flat} onChange={(flat) => look.set({ flat })} />
      <Button label={text.viewShips} icon={Ship} onClick={() => setViewing(true)} />
      {viewing && <ShipViewer onClose={() => setViewing(false)} />}
    </>
  );
}
