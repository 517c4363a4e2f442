import {
  CircleCheck,
  CircleHelp,
  CircleX,
  Download,
  Ellipsis,
  FolderOpen,
  Gauge,
  Pencil,
  Play,
  Route,
  Share2,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { exitsOf } from "../../../../games/caper/edges.ts";
import type { Flight } from "../../../../games/caper/flight.ts";
import type { Level } from "../../../../games/caper/level.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { linkMessages } from "../../../../messages/links.ts";
import { useBackCloses } from "../../../kit/back.ts";
import { saveFile, useFileDrop } from "../../../kit/files.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { focusStage, openDialog } from "../../../kit/input/focus.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { ShareDialog } from "../../../kit/share/ShareDialog.tsx";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { returnFocusAfterClicks, stopPageScrolling } from "../../../play/frame/GameFrame.tsx";
import { Help } from "../../../play/frame/Help.tsx";
import { FreePlay } from "../FreePlay.tsx";
import { formatLevelLink } from "../levelLink.ts";
import { type LatestReport, type SolverReport, useSolver, useSolverReport } from "../useSolver.ts";
import { EditorSheet } from "./EditorSheet.tsx";
import { type ImportReport, importFiles } from "./importFiles.ts";
import { LevelsDialog } from "./LevelsDialog.tsx";
import { Palette, Toolbox } from "./Toolbox.tsx";
import { Tools } from "./tools.ts";
import "./editor.css";
import "./controls.css";
import "./levels.css";

const ICONS = { winnable: CircleCheck, unwinnable: CircleX, undecided: CircleHelp };

type EditorDialog = "levels" | "share" | "help";

interface Try {
  readonly levelId: string;
  readonly flights: readonly Flight[];
}

/** Holds the state that must last through a test play. */
export function EditorScreen(): VNode {
  const text = inLanguage(editorMessages);
  const [tools] = useState(() => new Tools());
  const { draft } = tools;
  const [playing, setPlaying] = useState(false);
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
          back={<BackButton label={text.title} onClick={swap} />}
          actions={<Button label={text.edit} icon={Pencil} onClick={swap} />}
          isUnfiled
          onLeap={noteLeap}
        />
      ) : (
        <DrawingScreen
          tools={tools}
          lastTry={lastTry?.levelId === level.id ? lastTry.flights : []}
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

interface DrawingScreenProps {
  readonly tools: Tools;
  readonly lastTry: readonly Flight[];
  readonly onPlay: () => void;
  readonly onDialog: (dialog: EditorDialog) => void;
}

/** The editor while drawing. */
function DrawingScreen({ tools, lastTry, onPlay, onDialog }: DrawingScreenProps): VNode {
  const text = inLanguage(editorMessages);
  const latest = useSolverReport(tools.shown.value);

  useTitle(text.title);
  useEffect(returnFocusAfterClicks, []);
  useEffect(stopPageScrolling, []);
  useLayoutEffect(() => {
    if (!openDialog()) focusStage();
  }, []);
  useControls({
    onCharacter(character, { repeat }) {
      const isRouteKey = character.toLowerCase() === "v";
      if (isRouteKey && !repeat) tools.toggleRoute();
      return isRouteKey;
    },
  });

  const menus = [
    { dialog: "levels", label: text.myLevels, icon: FolderOpen, word: text.words.levels },
    { dialog: "share", label: inLanguage(linkMessages).share, icon: Share2 },
    { dialog: "help", label: text.howTo, icon: CircleHelp },
  ] as const;

  return (
    <main class="frame editor">
      <header class="editor-header bar">
        <BackButton label={inLanguage(gameIntroductions).caper.title} href="#/caper" />
        <h1 class="one-line">
          <span>{text.title}</span> <small>{tools.draft.entry.value.name}</small>
        </h1>
        {menus.map(({ dialog, ...look }) => (
          <Button key={dialog} {...look} iconOnly="tight" onClick={() => onDialog(dialog)} />
        ))}
      </header>

      <Verdict {...latest} tools={tools} />
      <EditorSheet {...latest} tools={tools} lastTry={lastTry} />

      <div class="editor-controls">
        <Palette tools={tools} />
        <Toolbox tools={tools} />
        <Button main word={text.play} label={text.play} icon={Play} onClick={onPlay} />
        <p class="controls-hint note">{text.hint}</p>
      </div>
    </main>
  );
}

function explain({ level, solution, obstacle }: SolverReport): string {
  const text = inLanguage(editorMessages);
  if (obstacle) return text.obstacles[obstacle];
  if (solution.verdict !== "winnable") return text.tooManyStates;

  const par = `${text.par} ${solution.par}`;
  const isLocked = exitsOf(level.blocks).length === 0;
  return isLocked ? `${par}, ${text.withKey}` : par;
}

function describeEase(ease: number | null | undefined): string {
  const text = inLanguage(editorMessages);
  if (ease === undefined) return text.measuring;
  return ease === null ? text.easeUnknown : text.ease(Math.round(ease * 100));
}

/** Whether the level can be won, in how many leaps and, on request, how easily. */
function Verdict({ report, stale, tools }: LatestReport & { tools: Tools }): VNode {
  const text = inLanguage(editorMessages);
  const verdict = report?.solution.verdict;
  const Icon = verdict && !stale ? ICONS[verdict] : Ellipsis;

  const [asked, setAsked] = useState<Level | null>(null);
  const graded = !stale && asked === report?.level ? asked : null;
  const ease = useSolver(graded, (solver, level) => solver.easeOf(level));

  return (
    <div class="editor-verdict bar">
      <p class="card" role="status" aria-busy={stale} data-verdict={verdict}>
        <strong>
          <Icon size={17} strokeWidth={2.6} aria-hidden="true" />
          {verdict ? text.verdicts[verdict] : text.solving}
        </strong>{" "}
        <span>
          {report && explain(report)}
          {graded && ` · ${describeEase(ease)}`}
        </span>
      </p>
      <Button
        label={text.route}
        icon={Route}
        word={text.words.route}
        iconOnly="always"
        pressed={tools.showsRoute.value}
        onClick={() => tools.toggleRoute()}
      />
      <Button
        label={text.askEase}
        icon={Gauge}
        word={text.words.ease}
        iconOnly="always"
        disabled={stale || verdict !== "winnable"}
        onClick={() => setAsked(report?.level ?? null)}
      />
    </div>
  );
}
