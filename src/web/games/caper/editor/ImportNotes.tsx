import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { splitName } from "../../../../games/caper/series.ts";
import { describeError } from "../../../../messages/errors.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { ImportReport } from "./importFiles.ts";
import { findLevel, numberAsSeries } from "./shelf.ts";

/** What came of an import: how many levels, or what is wrong with each file. */
export function ImportNotes({ report }: { report: ImportReport }): VNode {
  const text = inLanguage(editorMessages);
  const { levels, added, refusals } = report;
  const hasFailed = refusals.length > 0;
  const known = levels.length - added;

  const present = levels.flatMap(({ id }) => findLevel(id) ?? []);
  const lacksNumbers = present.length > 1 && present.some(({ name }) => !splitName(name));

  // The focus brings it into sight, and has it read out in a dialog that has only just opened.
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.focus(), [report]);

  return (
    <div ref={ref} class="editor-import" role="alert" tabIndex={-1} data-failed={hasFailed}>
      <strong>
        {hasFailed ? text.nothingImported : text.imported(added)}{" "}
        {known > 0 && text.alreadyHere(known)}
      </strong>
      {refusals.map(({ file, error }) => (
        <p key={file}>
          <b>{file}</b>: {error ? describeError(error, language.value) : text.unreadable}
        </p>
      ))}
      {lacksNumbers && (
        <Button
          label={text.makeSeries}
          icon={ListOrdered}
          onClick={() => numberAsSeries(present)}
        />
      )}
    </div>
  );
}
