import { Download, FileClock, Redo2, RotateCcw, Undo2, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { pickFiles, useFileDrop } from "../../../kit/files.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { HandIn } from "../class/HandIn.tsx";
import { BotBar } from "./kept/BotBar.tsx";
import type { BotDesk } from "./kept/botDesk.ts";
import { botStore } from "./kept/botStore.ts";
import { Versions } from "./kept/Versions.tsx";
import { CrashNote } from "./ProblemCard.tsx";

export function CodePane({ desk }: { desk: BotDesk }): VNode {
  const text = inLanguage(botMessages);
  const { file } = desk;
  const { editor } = file;
  const isLocked = file.isLocked.value;
  const box = useRef<HTMLDivElement>(null);
  const [showsVersions, setShowsVersions] = useState(false);
  const importAll = (files: File[]): Promise<void> => desk.import(files);
  const hovering = useFileDrop(importAll);
  useLayoutEffect(() => box.current?.append(editor.element), [editor]);

  return (
    <section class="bot-code" aria-label={text.panes.code}>
      <div>
        <CrashNote />
        <BotBar desk={desk} />
        {desk.shelf === botStore && (
          <HandIn
            bot={file.bot}
            code={file.code}
            isLocked={isLocked}
            onSigned={() => desk.claim()}
            // An editor behind a dialog cannot take the focus.
            onGoToLine={(line) => requestAnimationFrame(() => editor.goTo(line))}
          />
        )}
      </div>
      <div class="bot-tools">
        <Button
          label={text.undo}
          icon={Undo2}
          iconOnly="always"
          disabled={!editor.canUndo.value}
          onClick={() => editor.undo()}
        />
        <Button
          label={text.redo}
          icon={Redo2}
          iconOnly="always"
          disabled={!editor.canRedo.value}
          onClick={() => editor.redo()}
        />
        <Button
          label={text.import}
          icon={Upload}
          word={text.import}
          onClick={() => pickFiles(importAll)}
        />
        <Button
          label={text.export}
          icon={Download}
          word={text.export}
          onClick={() => file.export()}
        />
        <Button
          label={desk.shelf.text.example}
          icon={RotateCcw}
          word={desk.shelf.text.words.example}
          disabled={file.isExample || isLocked}
          onClick={() => file.restore(null)}
        />
        <Button
          label={desk.shelf.text.versions}
          disabled={isLocked}
          icon={FileClock}
          iconOnly="always"
          word={desk.shelf.text.words.versions}
          onClick={() => setShowsVersions(true)}
        />
      </div>
      <div ref={box} class="bot-editor card" data-hovering={hovering} />
      <p class="bot-keys note">{desk.shelf.text.keys}</p>
      {showsVersions && <Versions file={file} onClose={() => setShowsVersions(false)} />}
    </section>
  );
}
