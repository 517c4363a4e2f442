import { Code } from "lucide-preact";
import type { VNode } from "preact";
import { startMatch } from "../../../../library.ts";
import { guideMessages } from "../../../../messages/lab/botGuide.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { ViewFields } from "./cells/ViewFields.tsx";
import type { BotEditorState } from "./editorState.ts";
import { withIdea } from "./example.ts";

export function Guide({ state }: { state: BotEditorState }): VNode {
  const { game, labGame, setup, watchedView } = state;
  const text = inLanguage(guideMessages);
  const { idea, ideaCode, move, helpers } = inLanguage(labGame.guide);
  const { replaces, lines } = ideaCode;
  const view = watchedView.value ?? startMatch(game, setup as object, 0).view();

  return (
    <>
      <h2>{text.title}</h2>
      <Prose text={text.lead} />
      <h3>{text.idea}</h3>
      <Prose text={`${idea} ${text.inPlaceOf(replaces)}`} />
      <pre class="bot-idea">{lines.join("\n")}</pre>
      {withIdea(labGame, state.file.code) && (
        <div class="lab-row">
          <Button label={text.takeIdea} icon={Code} onClick={() => state.takeIdea()} />
        </div>
      )}
      <h3>{text.move}</h3>
      <Prose text={move} />
      <h3>{text.helpers}</h3>
      <Prose text={text.howToImport(`import { ${helpers[0].name} } from "recreio";`)} />
      <dl class="bot-fields">
        {helpers.map(({ name, call, meaning }) => (
          <div key={name}>
            <dt>
              <code>{call}</code>
            </dt>
            <dd>
              <Prose text={meaning} />
            </dd>
          </div>
        ))}
      </dl>
      <h3>{text.view}</h3>
      <ViewFields labGame={labGame} view={view} />
      <h3>{text.more}</h3>
      {text.tools.map((tool) => (
        <Prose key={tool} text={tool} />
      ))}
    </>
  );
}
