import { BookOpen, ChartBarBig, Code, Eye, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../../../games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { LabPage } from "../../../play/lesson/LabPage.tsx";
import type { ReplayView } from "../../../play/replayView.ts";
import { adapters } from "../../replay/adapters.ts";
import { CodePane } from "./CodePane.tsx";
import { Guide } from "./Guide.tsx";
import { PlayPane } from "./PlayPane.tsx";
import { PlayTheBot } from "./PlayTheBot.tsx";
import { TestPane } from "./TestPane.tsx";
import { WatchPane } from "./WatchPane.tsx";
import { Workshop } from "./workshop.ts";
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
  const { replayView } = await adapters[gameId]();
  return () => <BotScreen gameId={gameId} replayView={replayView} />;
}

/** A board that is being watched takes arrows and Space, which must still scroll the rest. */
function keepKeysFromBoard(event: KeyboardEvent): void {
  const isAtBoard = event.target instanceof Element && event.target.closest(".bot-screening");
  if (!isAtBoard) event.stopPropagation();
}

function BotScreen({ gameId, replayView }: { gameId: GameId; replayView: ReplayView }): VNode {
  const text = inLanguage(botMessages);
  const [workshop] = useState(() => new Workshop(gameId));
  const pane = workshop.pane.value;
  useEffect(() => () => workshop.close(), [workshop]);

  if (workshop.playing.value) return <PlayTheBot workshop={workshop} />;

  return (
    <LabPage game={gameId} page="bot">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it acts on no key, and only holds them back. */}
      <div
        class="workshop"
        data-code-in-front={workshop.codeInFront.value}
        onKeyDown={keepKeysFromBoard}
      >
        <CodePane file={workshop.file} />
        <Tabs workshop={workshop} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <section key={pane} class="bot-pane card" aria-label={text.panes[pane]} tabIndex={0}>
          {pane === "guide" && <Guide workshop={workshop} />}
          {pane === "watch" && <WatchPane workshop={workshop} replayView={replayView} />}
          {pane === "test" && <TestPane workshop={workshop} />}
          {pane === "play" && <PlayPane workshop={workshop} />}
        </section>
      </div>
    </LabPage>
  );
}

/** Watch, Test and Play both show their pane and run the code. */
function Tabs({ workshop }: { workshop: Workshop }): VNode {
  const { panes } = inLanguage(botMessages);

  function open(tab: keyof typeof panes): void {
    if (tab === "code") workshop.codeInFront.value = true;
    else if (tab === "guide") workshop.show(tab);
    else workshop[tab]();
  }

  return (
    <div class="bot-tabs">
      {TABS.map(([tab, Icon]) => (
        <button
          key={tab}
          type="button"
          class={tab === "watch" ? "button main" : "button"}
          data-tab={tab}
          aria-current={tab === workshop.pane.value}
          onClick={() => open(tab)}
        >
          <Icon size={20} strokeWidth={2.4} aria-hidden="true" />
          {panes[tab]}
        </button>
      ))}
    </div>
  );
}
