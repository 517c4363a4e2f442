import { ArrowLeft, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";

/** Where an unknown route or a crashed screen ends, with the way home. */
export function DeadEnd({ reason }: { reason: "notFound" | "crashed" }): VNode {
  const text = inLanguage(homeMessages);
  useTitle(text[reason]);
  return (
    <main class="dead-end card">
      <h1>{text[reason]}</h1>
      <p>{text[`${reason}Detail`]}</p>
      <div>
        <Button main label={text.goHome} icon={ArrowLeft} href="#/" />
        {reason === "crashed" && (
          <Button label={text.reload} icon={RotateCcw} onClick={() => location.reload()} />
        )}
      </div>
    </main>
  );
}
