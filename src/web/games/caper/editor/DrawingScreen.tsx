import { ArrowLeft, CircleHelp, FolderOpen, Play, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Flight } from "../../../../games/caper/flight.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { linkMessages } from "../../../../messages/links.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { focusStage, openDialog } from "../../../kit/input/focus.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { returnFocusAfterClicks, stopPageScrolling } from "../../../play/frame/GameFrame.tsx";
import type { Camera } from "./camera.ts";
import type { Draft } from "./draft.ts";
import { EditorSheet } from "./EditorSheet.tsx";
import { Palette } from "./Palette.tsx";
import { Toolbox } from "./Toolbox.tsx";
import type { Tools } from "./tools.ts";
import { useSolverReport } from "./useSolverReport.ts";
import { Verdict } from "./Verdict.tsx";

export type EditorDialog = "levels" | "share" | "help";

interface DrawingScreenProps {
  readonly draft: Draft;
  readonly tools: Tools;
  readonly camera: Camera;
  readonly lastTry: readonly Flight[];
  readonly showsRoute: boolean;
  readonly onToggleRoute: () => void;
  readonly onPlay: () => void;
  readonly onDialog: (dialog: EditorDialog) => void;
}

/** The editor while drawing. */
export function DrawingScreen(props: DrawingScreenProps): VNode {
  const { draft, tools, camera, lastTry, showsRoute, onToggleRoute, onDialog } = props;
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
      if (isRouteKey && !repeat) onToggleRoute();
      return isRouteKey;
    },
  });

  const menus = [
    { dialog: "levels", label: text.myLevels, icon: FolderOpen },
    { dialog: "share", label: inLanguage(linkMessages).share, icon: Share2 },
    { dialog: "help", label: text.howTo, icon: CircleHelp },
  ] as const;

  return (
    <main class="frame editor">
      <header class="editor-header">
        <Button
          label={inLanguage(gameIntroductions).caper.title}
          icon={ArrowLeft}
          iconOnly="tight"
          href="#/caper"
        />
        <h1>
          <span>{text.title}</span> <small>{draft.entry.value.name}</small>
        </h1>
        {menus.map(({ dialog, ...look }) => (
          <Button key={dialog} {...look} iconOnly="tight" onClick={() => onDialog(dialog)} />
        ))}
      </header>

      <Verdict {...latest} showsRoute={showsRoute} onToggleRoute={onToggleRoute} />
      <EditorSheet
        {...latest}
        level={draft.level.value}
        tools={tools}
        camera={camera}
        showsRoute={showsRoute}
        lastTry={lastTry}
      />

      <div class="editor-controls">
        <Palette tools={tools} />
        <Toolbox tools={tools} camera={camera} draft={draft} />
        <Button main label={text.play} icon={Play} onClick={props.onPlay} />
        <p class="controls-hint">{text.hint}</p>
      </div>
    </main>
  );
}
