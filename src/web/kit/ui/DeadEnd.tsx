import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "./Button.tsx";
import { Sign } from "./Sign.tsx";

/** Where an unknown route or a crashed screen ends, with the way home. */
export function DeadEnd({ reason }: { reason: "notFound" | "crashed" }): VNode {
  const text = inLanguage(homeMessages);
  return (
    <Sign title={text[reason]} detail={text[`${reason}Detail`]}>
      {reason === "crashed" && (
        <Button label={text.reload} icon={RotateCcw} onClick={() => location.reload()} />
      )}
    </Sign>
  );
}
