import {
  BrushCleaning,
  Copy,
  FilePlus,
  ListOrdered,
  Trash2,
  TriangleAlert,
  Undo2,
  Upload,
} from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../../../formats/names.ts";
import { findSeries, seriesKey, splitName } from "../../../../games/caper/series.ts";
import { describeError } from "../../../../messages/errors.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { pickFiles } from "../../../kit/files.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { campaign } from "../campaign/catalogue.ts";
import type { TitledMap } from "../levelLink.ts";
import { type MyLevel, myLevels } from "../myLevels.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { blankLevel, type Draft } from "./draft.ts";
import type { ImportReport, NameClash } from "./importFiles.ts";
import {
  byName,
  findLevel,
  newLevel,
  numberAsSeries,
  restorableLevels,
  saveLevel,
  swapMaps,
} from "./levelStore.ts";
import { BLANK_LEVEL } from "./strokes.ts";

interface LevelsDialogProps {
  readonly draft: Draft;
  readonly report: ImportReport | null;
  readonly onFiles: (files: File[]) => void;
  readonly onClose: () => void;
}

function saveCopy({ name, map }: TitledMap): MyLevel {
  return saveLevel(newLevel({ name: inLanguage(editorMessages).copyOf(name), map }));
}

/** "My levels": the open level's name, the others, and the ways to begin another. */
export function LevelsDialog({ draft, report, onFiles, onClose }: LevelsDialogProps): VNode {
  const text = inLanguage(editorMessages);
  const rows = [...myLevels.value, ...restorableLevels()].sort(byName);

  function open(level: MyLevel): void {
    draft.open(level);
    onClose();
  }

  function clear(): void {
    draft.change(draft.level.value, BLANK_LEVEL);
    onClose();
  }

  return (
    <Dialog wide title={text.myLevels} onClose={onClose}>
      <div class="editor-my-levels-top row">
        <NameField key={draft.entry.value.id} draft={draft} onDone={onClose} />
        <Button
          main
          label={text.newLevel}
          icon={FilePlus}
          onClick={() => open(saveLevel(blankLevel()))}
        />
        <Button label={text.importFiles} icon={Upload} onClick={() => pickFiles(onFiles)} />
        <Button label={text.clear} icon={BrushCleaning} onClick={clear} />
      </div>
      {report && <ImportNotes report={report} />}
      <SeriesNotes />

      {rows.length === 0 && <p>{text.noLevels}</p>}
      <ul class="editor-my-levels" aria-label={text.myLevels}>
        {rows.map((level) => (
          <LevelRow key={level.id} level={level} draft={draft} onOpen={() => open(level)} />
        ))}
      </ul>

      <hr />
      <h3>{text.shipped}</h3>
      <ul class="editor-shipped" aria-label={text.shipped}>
        {campaign.value
          .flatMap(({ levels }) => levels)
          .map((level) => (
            <li key={level.name}>
              <LevelButton level={level} onClick={() => open(saveCopy(level))} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}

/** Saves at every key, but shows what was typed: tidying it would remove the space between words. */
function NameField({ draft, onDone }: { draft: Draft; onDone: () => void }): VNode {
  const [typing, setTyping] = useState<{ typed: string; nameBefore: string } | null>(null);
  const { name } = draft.entry.value;

  function rename(typed: string): void {
    const nameBefore = typing?.nameBefore ?? name;
    setTyping({ typed, nameBefore });
    draft.rename(typed, nameBefore);
  }

  return (
    <label>
      {inLanguage(editorMessages).name}
      <input
        class="text-field"
        maxLength={LONGEST_NAME}
        enterKeyHint="done"
        value={typing?.typed ?? name}
        placeholder={name}
        onInput={(event) => rename(event.currentTarget.value)}
        onBlur={() => setTyping(null)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onDone()}
      />
    </label>
  );
}

function SeriesNotes(): VNode {
  const text = inLanguage(editorMessages);
  // One level whose name happens to end in a number is not a series with a gap.
  const keys = myLevels.value.map(({ name }) => seriesKey(splitName(name)?.stem ?? ""));
  const series = findSeries(myLevels.value).filter(
    ({ stem }) => keys.filter((key) => key === seriesKey(stem)).length > 1,
  );
  return (
    <>
      {series.map(({ stem, levels, gapAt }) => (
        <p key={stem} class="editor-series">
          {gapAt !== null && <TriangleAlert size={18} aria-hidden="true" />}{" "}
          {text.series(stem, levels.length)} {gapAt !== null && <strong>{text.gap(gapAt)}</strong>}
        </p>
      ))}
    </>
  );
}

interface LevelButtonProps {
  readonly level: TitledMap;
  readonly current?: boolean;
  readonly onClick: () => void;
}

function LevelButton({ level, current, onClick }: LevelButtonProps): VNode {
  return (
    <button type="button" class="button editor-level" aria-current={current} onClick={onClick}>
      <Thumbnail map={level.map} />
      <span>{level.name}</span>
    </button>
  );
}

interface LevelRowProps {
  readonly level: MyLevel;
  readonly draft: Draft;
  readonly onOpen: () => void;
}

/** A deleted level keeps its row, and its last button, with the focus, becomes Undo. */
function LevelRow({ level, draft, onOpen }: LevelRowProps): VNode {
  const text = inLanguage(editorMessages);
  const isDeleted = !findLevel(level.id);
  const lastButton = isDeleted
    ? { label: text.undo, icon: Undo2, onClick: () => draft.open(saveLevel(level)) }
    : { label: text.remove(level.name), icon: Trash2, onClick: () => draft.delete(level) };

  return (
    <li>
      {isDeleted ? (
        <p role="status">{text.removed(level.name)}</p>
      ) : (
        <>
          <LevelButton level={level} current={level.id === draft.entry.value.id} onClick={onOpen} />
          <Button
            label={text.duplicate(level.name)}
            icon={Copy}
            iconOnly="always"
            onClick={() => draft.open(saveCopy(level))}
          />
        </>
      )}
      <Button key="last" iconOnly={isDeleted ? undefined : "always"} {...lastButton} />
    </li>
  );
}

/** What came of an import: how many levels, or what is wrong with each file. */
function ImportNotes({ report }: { report: ImportReport }): VNode {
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
    <div ref={ref} class="editor-import stack" role="alert" tabIndex={-1} data-failed={hasFailed}>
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
