import { ListOrdered, Undo2, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitName } from "../../../../games/caper/series.ts";
import { describeError } from "../../../../messages/errors.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { ImportReport, NameClash } from "./importFiles.ts";
import { findLevel, numberAsSeries, swapMaps } from "./levelStore.ts";

/** What came of an import: how many levels, or what is wrong with each file. */
export function ImportNotes({ report }: { report: ImportReport }): VNode {
  const text = inLanguage(editorMessages);
  const { levels, added, refusals, clashes } = report;
  const hasFailed = refusals.length > 0;
  const known = levels.length - added.length;

  const present = levels.flatMap(({ id }) => findLevel(id) ?? []);
  const lacksNumbers = present.length > 1 && present.some(({ name }) => !splitName(name));
  const [numbering, setNumbering] = useState<{ report: ImportReport; undo(): void } | null>(null);
  const isNumbered = numbering?.report === report;

  function toggleNumbers(): void {
    if (isNumbered) numbering.undo();
    setNumbering(isNumbered ? null : { report, undo: numberAsSeries(present, added) });
  }

  // The focus scrolls it into sight, and has it read out in a dialog that has only just opened.
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.focus(), [report]);

  return (
    <div ref={ref} class="editor-import" role="alert" tabIndex={-1} data-failed={hasFailed}>
      <strong>
        {hasFailed ? text.nothingImported : text.imported(added.length)}{" "}
        {known > 0 && text.alreadyHere(known)}
      </strong>
      {refusals.map(({ file, error }) => (
        <p key={file}>
          <b>{file}</b>: {error ? describeError(error, language.value) : text.unreadable}
        </p>
      ))}
      {clashes.map((clash) => (
        <ClashNote key={clash.copy.id} {...clash} />
      ))}
      {(lacksNumbers || isNumbered) && (
        <Button
          label={isNumbered ? text.undoSeries : text.makeSeries}
          icon={isNumbered ? Undo2 : ListOrdered}
          onClick={toggleNumbers}
        />
      )}
    </div>
  );
}

function ClashNote({ original, copy }: NameClash): VNode {
  const text = inLanguage(editorMessages);
  const isReplaced = findLevel(original.id)?.map === copy.map;
  return (
    <>
      <p>{(isReplaced ? text.replaced : text.notReplaced)(original.name, copy.name)}</p>
      <Button
        label={isReplaced ? text.undo : text.replace}
        icon={isReplaced ? Undo2 : Upload}
        onClick={() => swapMaps(original.id, copy.id)}
      />
    </>
  );
}
