/** One entry: its name to change, what is wrong with it, and its code to read. */
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../../../../formats/tournament.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { entryMessages } from "../../../../../messages/lab/tournamentEntries.ts";
import { saveFile } from "../../../../kit/files.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { Prose } from "../../../../play/lesson/Lesson.tsx";
import { type Explanation, explainProblem } from "../../bot/explanation.ts";
import type { Problem } from "../../bot/sandbox/protocol.ts";
import { NameField } from "../../NameField.tsx";
import { changeEntries } from "./actions.ts";
import { withRenamed } from "./entryList.ts";

/** In the lab's own words. */
export function reasonFor(problem: NonNullable<Entry["problem"]>): Explanation {
  return explainProblem(problem as Problem, language.value);
}

/** Its naming needs the parser, which is a separate download. */
async function saveCode(name: string, code: string): Promise<void> {
  const { fileNameOf } = await import("../../bot/kept/fileNames.ts");
  saveFile(fileNameOf(name, code), code);
}

/** The name that was typed is kept however the dialog closes. */
export function EntryDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): VNode {
  const text = inLanguage(entryMessages);
  const [name, setName] = useState(entry.name);
  const { id, author, bot, problem } = entry;
  const reason = problem && reasonFor(problem);

  function close(event?: Event): void {
    event?.preventDefault();
    if (name !== entry.name) changeEntries((entries) => withRenamed(entries, id, name));
    onClose();
  }

  return (
    <Dialog title={entry.name} class="entry-dialog" wide={"code" in bot} onClose={() => close()}>
      <form class="entry-rename" onSubmit={close}>
        <NameField label={text.name} value={name} onChange={setName} />
        <button type="submit" class="button">
          {inLanguage(keptBotMessages).rename}
        </button>
      </form>
      {author && <p class="note">{inLanguage(keptBotMessages).by(author)}</p>}
      {reason && [reason.title, ...reason.advice].map((line) => <Prose key={line} text={line} />)}
      {"code" in bot && (
        <>
          <Listing code={bot.code} markedLine={problem?.line} />
          <Button
            label={inLanguage(keptBotMessages).saveFile}
            icon={Download}
            onClick={() => saveCode(entry.name, bot.code)}
          />
        </>
      )}
    </Dialog>
  );
}

/** The code with its lines numbered. It opens at the marked line. */
function Listing({ code, markedLine = 0 }: { code: string; markedLine?: number }): VNode {
  const box = useRef<HTMLPreElement>(null);
  const lines = code.split(/\r\n?|\n/);
  const width = String(lines.length).length;
  const numbered = lines.map((line, index) => `${String(index + 1).padStart(width)}  ${line}\n`);

  useLayoutEffect(() => {
    // The dialog is shown after this effect, and only then has a size.
    queueMicrotask(() => box.current?.querySelector("mark")?.scrollIntoView({ block: "center" }));
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <pre ref={box} class="entry-code" tabIndex={0} translate={false}>
      {numbered.slice(0, Math.max(0, markedLine - 1)).join("")}
      {markedLine > 0 && <mark>{numbered[markedLine - 1]}</mark>}
      {numbered.slice(markedLine).join("")}
    </pre>
  );
}
