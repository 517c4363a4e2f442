import { BookOpen, ChartBarBig, Code, Eye, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../../../games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { gameScreens } from "../../../games/registry.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { LabPage } from "../../../play/lesson/LabPage.tsx";
import { CodePane } from "./CodePane.tsx";
import { BotEditorState } from "./editorState.ts";
import { Guide } from "./Guide.tsx";
import { PlayPane, PlayTheBot } from "./PlayPane.tsx";
import { TestPane } from "./TestPane.tsx";
import { WatchPane } from "./WatchPane.tsx";
import "./bot.css";

const TABS = [
  ["code", Code],
  ["guide", BookOpen],
  ["watch", Eye],
  ["test", ChartBarBig],
  ["play", Swords],
] as const;

/** The screen of `#/lab/GAME/bot`. Only that game's board is downloaded. */
export async function loadBotScreen(gameId: GameId): Promise<() => VNode> {
  const [replayView, labGame] = await Promise.all([
    gameScreens[gameId].loadReplayView(),
    gameScreens[gameId].loadLab(),
  ]);
  return () => <BotScreen makeState={() => new BotEditorState(gameId, labGame, replayView)} />;
}

/** The board listens for arrows and Space everywhere. Outside it, they must scroll the page. */
function keepKeysFromBoard(event: KeyboardEvent): void {
  const isAtBoard = event.target instanceof Element && event.target.closest(".bot-watching");
  if (!isAtBoard) event.stopPropagation();
}

function BotScreen({ makeState }: { makeState: () => BotEditorState }): VNode {
  const text = inLanguage(botMessages);
  const [state] = useState(makeState);
  const pane = state.pane.value;
  useEffect(() => () => state.close(), [state]);

  if (state.playing.value) return <PlayTheBot state={state} />;

  return (
    <LabPage game={state.gameId} page="bot">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it acts on no key, and only holds them back. */}
      <div
        class="bot-layout"
        data-code-in-front={state.codeInFront.value}
        onKeyDown={keepKeysFromBoard}
      >
        <CodePane desk={state.desk} />
        <Tabs state={state} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <section key={pane} class="bot-pane card" aria-label={text.panes[pane]} tabIndex={0}>
          {pane === "guide" && <Guide state={state} />}
          {pane === "watch" && <WatchPane state={state} />}
          {pane === "test" && <TestPane state={state} />}
          {pane === "play" && <PlayPane state={state} />}
        </section>
      </div>
    </LabPage>
  );
}

/** Watch, Test and Play both show their pane and run the code. */
function Tabs({ state }: { state: BotEditorState }): VNode {
  const { panes } = inLanguage(botMessages);

  function open(tab: keyof typeof panes): void {
    if (tab === "code") state.codeInFront.value = true;
    else if (tab === "guide") state.show(tab);
    else state[tab]();
  }

  return (
    <div class="bot-tabs">
      {TABS.map(([tab, Icon]) => (
        <button
          key={tab}
          type="button"
          class={tab === "watch" ? "button main" : "button"}
          data-tab={tab}
          aria-current={tab === state.pane.value}
          onClick={() => open(tab)}
        >
          <Icon size={20} strokeWidth={2.4} aria-hidden="true" />
          {panes[tab]}
        </button>
      ))}
    </div>
  );
}
