import { Code } from "lucide-preact";
import type { VNode } from "preact";
import { startMatch } from "../../../../library.ts";
import { guideMessages } from "../../../../messages/lab/botGuide.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { firstIdeas, withIdea } from "./firstIdeas.ts";
import { ViewFields } from "./ViewFields.tsx";
import type { Workshop } from "./workshop.ts";

export function Guide({ workshop }: { workshop: Workshop }): VNode {
  const { game, gameId, setup, watchedView } = workshop;
  const text = inLanguage(guideMessages);
  const { idea, move } = text.games[gameId];
  const { replaces, lines } = firstIdeas[gameId];
  const view = watchedView.value ?? startMatch(game, setup as object, 0).view();

  return (
    <>
      <h2>{text.title}</h2>
      <Prose text={text.lead} />
      <h3>{text.idea}</h3>
      <Prose text={`${idea} ${text.inPlaceOf(replaces)}`} />
      <pre class="bot-idea">{lines.join("\n")}</pre>
      {withIdea(gameId, workshop.file.code) && (
        <div class="lab-row">
          <Button label={text.takeIdea} icon={Code} onClick={() => workshop.takeIdea()} />
        </div>
      )}
      <h3>{text.move}</h3>
      <Prose text={move} />
      <h3>{text.view}</h3>
      <ViewFields gameId={gameId} view={view} />
      <h3>{text.more}</h3>
      {text.tools.map((tool) => (
        <Prose key={tool} text={tool} />
      ))}
    </>
  );
}
