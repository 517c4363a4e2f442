import { Code, FileClock, Gamepad2, Lightbulb, Play, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { MessageScreen } from "../../../kit/ui/MessageScreen.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { authorKey, currentAuthor } from "../../../play/author.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { CrashNote } from "../bot/ProblemCard.tsx";
import { AuthorButton } from "./AuthorButton.tsx";
import { idOfOwn, LIST_ADDRESS, type ListedMission, loadCatalog } from "./catalog.ts";
import { IdeaPane } from "./IdeaPane.tsx";
import { MissionBoard } from "./MissionBoard.tsx";
import { MissionState } from "./missionState.ts";
import { Outcome } from "./Outcome.tsx";
import { OwnGameScreen } from "./own/OwnGameScreen.tsx";
import { isAllWorkSaved } from "./progress.ts";
import "../bot/bot.css";
import "./mission.css";

const TABS = [
  ["idea", Lightbulb],
  ["code", Code],
  ["board", Gamepad2],
] as const;

const LONGEST_ID_SHOWN = 40;

/** The screen of `#/lab/missions/ID`. Each author gets a new one, with an undo history of its own. */
export async function loadMissionScreen(id: string): Promise<() => VNode> {
  const catalog = await loadCatalog();
  for (const { game, course } of catalog) {
    const isOwnGame = course.track === 2 && idOfOwn(game) === id.toLowerCase();
    if (isOwnGame) return () => <OwnGameScreen gameId={game} course={course} />;
  }

  const listed = catalog.find(({ mission }) => mission.id === id.toLowerCase());
  if (!listed) return () => <UnknownMission id={id} />;
  return () => <MissionScreen key={authorKey(currentAuthor())} listed={listed} catalog={catalog} />;
}

function UnknownMission({ id }: { id: string }): VNode {
  const text = inLanguage(missionMessages);
  return (
    <MessageScreen
      title={text.unknown}
      detail={text.unknownDetail(id.slice(0, LONGEST_ID_SHOWN))}
      back={{ label: text.title, href: LIST_ADDRESS }}
    />
  );
}

interface MissionScreenProps {
  readonly listed: ListedMission;
  readonly catalog: readonly ListedMission[];
}

function MissionScreen({ listed, catalog }: MissionScreenProps): VNode {
  const text = inLanguage(missionMessages);
  const { title, goal } = inLanguage(listed.mission.texts);
  const [state] = useState(() => new MissionState(listed, currentAuthor()));
  useEffect(() => () => state.close(), [state]);
  useTitle(`${title} · ${text.title}`);

  const { track } = listed.course;
  const group = catalog.filter(
    ({ course }) => course === listed.course || (track === 1 && course.track === 1),
  );
  const groupName = track === 1 ? text.tracks[1] : inLanguage(gameIntroductions)[listed.game].title;

  /** The editor runs the code by itself, and marks the key as taken. */
  function runOnCtrlEnter(event: KeyboardEvent): void {
    const isRunKey = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!isRunKey || event.defaultPrevented) return;
    event.preventDefault();
    void state.run();
  }

  return (
    <main class="page lab mission" onKeyDown={runOnCtrlEnter}>
      <header>
        <BackButton label={text.title} href={LIST_ADDRESS} />
        <h1>
          {title}{" "}
          <small>
            {groupName} {group.indexOf(listed) + 1}/{group.length}
          </small>
        </h1>
        <AuthorButton isTight />
      </header>
      <div class="mission-layout" data-pane={state.pane.value}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div class="mission-goal card" tabIndex={0}>
          <Prose text={goal} />
        </div>
        <IdeaPane state={state} />
        <CodePane state={state} />
        <Tabs state={state} />
        <BoardPane state={state} />
        <Outcome state={state} next={catalog[catalog.indexOf(listed) + 1]} />
      </div>
    </main>
  );
}

function CodePane({ state }: { state: MissionState }): VNode {
  const text = inLanguage(missionMessages);
  const { undo, redo } = inLanguage(botMessages);
  const { file } = state;
  const { editor } = file;
  const { replaced } = file.work;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.append(editor.element), [editor]);

  return (
    <section class="mission-code" aria-label={text.panes.code}>
      <CrashNote />
      {!isAllWorkSaved() && <p role="alert">{text.notSaved}</p>}
      <div ref={box} class="bot-editor card" />
      <div class="bot-tools">
        <Button
          label={undo}
          icon={Undo2}
          iconOnly="always"
          disabled={!editor.canUndo.value}
          onClick={() => editor.undo()}
        />
        <Button
          label={redo}
          icon={Redo2}
          iconOnly="always"
          disabled={!editor.canRedo.value}
          onClick={() => editor.redo()}
        />
        <Button
          label={text.startOver}
          icon={RotateCcw}
          disabled={file.code === file.starter}
          onClick={() => file.replace(file.starter)}
        />
        {replaced !== null && replaced !== file.code && (
          <Button
            label={text.bringBack}
            icon={FileClock}
            iconOnly={file.isOwnCode ? "always" : undefined}
            word={text.words.bringBack}
            onClick={() => file.replace(replaced)}
          />
        )}
      </div>
      <p class="bot-keys note">{text.keys}</p>
    </section>
  );
}

function Tabs({ state }: { state: MissionState }): VNode {
  const text = inLanguage(missionMessages);
  return (
    <div class="mission-tabs">
      {TABS.map(([pane, icon]) => (
        <Button
          key={pane}
          label={text.panes[pane]}
          icon={icon}
          pressed={pane === state.pane.value}
          onClick={() => state.show(pane)}
        />
      ))}
      <Button label={text.run} icon={Play} main onClick={() => state.run()} />
    </div>
  );
}

/** Beside the code on a phone the board is small, and a tap brings it to the front. */
function BoardPane({ state }: { state: MissionState }): VNode {
  const { panes } = inLanguage(missionMessages);
  return (
    <section class="mission-stage" aria-label={panes.board}>
      <MissionBoard course={state.listed.course} live={state.live} staged={state.staged.value} />
      <button
        type="button"
        class="mission-enlarge overlay"
        aria-label={panes.board}
        onClick={() => state.show("board")}
      />
    </section>
  );
}
