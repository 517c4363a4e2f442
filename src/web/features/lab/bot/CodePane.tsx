import { Download, FileClock, Redo2, RotateCcw, Trash2, Undo2, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { pickFiles, useFileDrop } from "../../../kit/files.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { BotFile } from "./botFile.ts";

/** Enough to tell versions apart, and quick to lay out however long they are. */
const PREVIEW_CHARACTERS = 10_000;

export function CodePane({ file }: { file: BotFile }): VNode {
  const text = inLanguage(botMessages);
  const { editor } = file;
  const box = useRef<HTMLDivElement>(null);
  const [showsVersions, setShowsVersions] = useState(false);
  const importFirst = ([picked]: File[]): Promise<void> => file.import(picked);
  const hovering = useFileDrop(importFirst);
  useLayoutEffect(() => box.current?.append(editor.element), [editor]);

  return (
    <section class="bot-code" aria-label={text.panes.code}>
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
          iconOnly="tight"
          onClick={() => pickFiles(importFirst, false)}
        />
        <Button
          label={text.export}
          icon={Download}
          iconOnly="tight"
          onClick={() => file.export()}
        />
        <Button
          label={text.example}
          icon={RotateCcw}
          iconOnly="tight"
          disabled={file.isExample}
          onClick={() => file.open(null)}
        />
        <Button
          label={text.versions}
          icon={FileClock}
          iconOnly="always"
          onClick={() => setShowsVersions(true)}
        />
      </div>
      <div ref={box} class="bot-editor card" data-hovering={hovering} />
      <p class="bot-keys note">{text.keys}</p>
      {showsVersions && <Versions file={file} onClose={() => setShowsVersions(false)} />}
    </section>
  );
}

function Versions({ file, onClose }: { file: BotFile; onClose: () => void }): VNode {
  const text = inLanguage(botMessages);
  const [toDelete, setToDelete] = useState<string | null>(null);

  function open(version: string): void {
    file.open(version);
    onClose();
  }

  return (
    <Dialog title={text.versions} wide onClose={onClose}>
      <p>
        {text.aboutVersions} {file.earlier.length === 0 && text.noVersions}
      </p>
      {file.earlier.map((version) => (
        <div key={version} class="bot-version">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <pre tabIndex={0}>{version.slice(0, PREVIEW_CHARACTERS)}</pre>
          <div class="lab-row">
            <Button label={text.open} onClick={() => open(version)} />
            <Button
              label={toDelete === version ? text.forgetForGood : text.forget}
              icon={Trash2}
              onClick={() => (toDelete === version ? file.forget(version) : setToDelete(version))}
            />
          </div>
        </div>
      ))}
    </Dialog>
  );
}
