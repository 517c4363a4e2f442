import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import type { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { linkMessages } from "../../../messages/links.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";

/** Where a shared link that cannot be read ends, with the reason. */
export function BrokenLink({ error }: { error: GameError }): VNode {
  const { unopened } = inLanguage(linkMessages);
  useTitle(unopened);
  return (
    <main class="dead-end card">
      <h1>{unopened}</h1>
      <p>{describeError(error, language.value)}</p>
      <div>
        <Button main label={inLanguage(homeMessages).goHome} icon={ArrowLeft} href="#/" />
      </div>
    </main>
  );
}
