import { ArrowLeft, Download, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Flight } from "../../../../games/caper/flight.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { useBackCloses } from "../../../kit/back.ts";
import { saveFile, useFileDrop } from "../../../kit/files.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { ShareDialog } from "../../../kit/share/ShareDialog.tsx";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Help } from "../../../play/frame/Help.tsx";
import { FreePlay } from "../FreePlay.tsx";
import { formatLevelLink } from "../levelLink.ts";
import { Camera } from "./camera.ts";
import { DrawingScreen, type EditorDialog } from "./DrawingScreen.tsx";
import { Draft } from "./draft.ts";
import { type ImportReport, importFiles } from "./importFiles.ts";
import { LevelsDialog } from "./LevelsDialog.tsx";
import { Tools } from "./tools.ts";
import "./editor.css";
import "./controls.css";
import "./levels.css";

interface Try {
  readonly levelId: string;
  readonly flights: readonly Flight[];
}

/** Holds the state that must last through a test play. */
export function EditorScreen(): VNode {
  const text = inLanguage(editorMessages);
  const [draft] = useState(() => new Draft());
  const [tools] = useState(() => new Tools(draft));
  const [camera] = useState(() => new Camera());
  const [playing, setPlaying] = useState(false);
  const [showsRoute, setShowsRoute] = useState(false);
  const [lastTry, setLastTry] = useState<Try | null>(null);
  const [dialog, setDialog] = useState<EditorDialog | null>(null);
  const [report, setReport] = useState<ImportReport | null>(null);
  const level = draft.entry.value;

  useLayoutEffect(() => tools.moveTo(draft.level.value.start), [level.id]);

  function swap(): void {
    tools.cancel();
    setPlaying((wasPlaying) => !wasPlaying);
  }

  function noteLeap({ leaps, flight }: CaperView): void {
    setLastTry((last) => ({
      levelId: level.id,
      flights: [...(last?.flights.slice(0, leaps - 1) ?? []), flight],
    }));
  }

  function closeDialog(): void {
    setDialog(null);
    setReport(null);
  }

  async function takeFiles(files: File[]): Promise<void> {
    const result = await importFiles(files);
    if (result.levels.length > 0) draft.open(result.levels[0]);
    setPlaying(false);
    setReport(result);
    setDialog("levels");
  }

  useBackCloses(playing ? swap : null);
  const filesHover = useFileDrop(takeFiles);
  useControls({ onPress: (action, { repeat }) => action === "pause" && !repeat && swap() });

  return (
    <>
      {playing ? (
        <FreePlay
          level={level}
          back={<Button label={text.title} icon={ArrowLeft} iconOnly="tight" onClick={swap} />}
          actions={<Button label={text.edit} icon={Pencil} onClick={swap} />}
          isUnfiled
          onLeap={noteLeap}
        />
      ) : (
        <DrawingScreen
          draft={draft}
          tools={tools}
          camera={camera}
          lastTry={lastTry?.levelId === level.id ? lastTry.flights : []}
          showsRoute={showsRoute}
          onToggleRoute={() => setShowsRoute((shown) => !shown)}
          onPlay={swap}
          onDialog={setDialog}
        />
      )}

      {dialog === "levels" && (
        <LevelsDialog draft={draft} report={report} onFiles={takeFiles} onClose={closeDialog} />
      )}
      {dialog === "share" && (
        <ShareDialog
          title={level.name}
          route={`level/${formatLevelLink(level)}`}
          onClose={closeDialog}
        >
          <Button
            label={text.download}
            icon={Download}
            onClick={() => saveFile(`${level.name}.map`, level.map)}
          />
        </ShareDialog>
      )}
      {dialog === "help" && (
        <Dialog title={text.howTo} onClose={closeDialog}>
          <Help help={text.help} />
        </Dialog>
      )}
      {filesHover && <p class="editor-drop">{text.dropHere}</p>}
    </>
  );
}
