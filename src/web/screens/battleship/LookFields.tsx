import type { VNode } from "preact";
import * as v from "valibot";
import { battleshipMessages } from "../../../messages/battleship.ts";
import { inLanguage } from "../../kit/settings.ts";
import { storedOptions } from "../../kit/storage.ts";
import { Toggle } from "../../kit/ui/fields.tsx";

export const look = storedOptions(
  "battleship:look",
  v.object({ flat: v.optional(v.boolean(), false) }),
);

/** The options that change how a match looks, and never how it is played. */
export function LookFields(): VNode {
  const text = inLanguage(battleshipMessages).options;
  return (
    <Toggle label={text.flat} value={look.value.flat} onChange={(flat) => look.set({ flat })} />
  );
}
