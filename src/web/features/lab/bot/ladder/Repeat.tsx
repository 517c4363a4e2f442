/** The commands that repeat a test in a terminal, and the files that they need. */
import { Copy, Download } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type BotNames, legendOfBots } from "../../../../../messages/botNames.ts";
import { ladderMessages } from "../../../../../messages/lab/ladder.ts";
import { saveFile } from "../../../../kit/files.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { copyText } from "../../../../kit/share/copyText.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { repetitionOf, type TestToRepeat } from "./arenaCommand.ts";
import "./ladder.css";

/** A line must not break after the dashes of a flag, since people also copy it by eye. */
function withWholeFlags(script: string): ComponentChildren {
  return script
    .split(/(--\w+)/)
    .map((part, index) => (index % 2 === 1 ? <span key={index}>{part}</span> : part));
}

export function Repeat({ test, botNames }: { test: TestToRepeat; botNames: BotNames }): VNode {
  const text = inLanguage(ladderMessages);
  const { commands, files } = repetitionOf(test);
  const script = commands.join("\n");
  const block = useRef<HTMLPreElement>(null);
  const [result, setResult] = useState<"copied" | "copyByHand" | null>(null);

  async function copy(): Promise<void> {
    const select = (): void => getSelection()?.selectAllChildren(block.current as Node);
    setResult((await copyText(script, select)) ? "copied" : "copyByHand");
  }

  return (
    <section class="bot-repeat" aria-label={text.repeat}>
      <h3>{text.repeat}</h3>
      <pre ref={block} translate={false}>
        <code>{withWholeFlags(script)}</code>
      </pre>
      <div class="lab-row">
        <Button label={text.copy(commands.length)} icon={Copy} onClick={copy} />
        {files.map(({ name, fileText }) => (
          <Button
            key={name}
            label={name}
            icon={Download}
            onClick={() => saveFile(name, fileText)}
          />
        ))}
        <p class="note" role="status">
          {result && text[result]}
        </p>
      </div>
      <p class="note">
        {text.saveFirst(files.length)}{" "}
        {legendOfBots(
          botNames,
          test.bots.map(({ name }) => name),
        )}
        .
      </p>
    </section>
  );
}
