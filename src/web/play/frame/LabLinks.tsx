import { Code, Microscope } from "lucide-preact";
import type { VNode } from "preact";
import type { GameId } from "../../../games/registry.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { homeMessages } from "../../../messages/home.ts";
import { labMessages } from "../../../messages/lab/lab.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";

/** Leads from how to play a game to how it works. */
export function LabLinks({ gameId }: { gameId: GameId }): VNode {
  const text = inLanguage(labMessages);
  return (
    <div class="help-lab row">
      <p>
        <strong>{inLanguage(homeMessages).lab}.</strong> {inLanguage(gameTexts[gameId]).labTopic}
      </p>
      <Button label={text.lesson} icon={Microscope} href={`#/lab/${gameId}`} />
      <Button label={text.bot} icon={Code} href={`#/lab/${gameId}/bot`} />
    </div>
  );
}
