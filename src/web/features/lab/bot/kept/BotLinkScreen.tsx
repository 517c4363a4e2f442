import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GameError, orRefusal } from "../../../../../core/errors.ts";
import { parseBotLink, type SharedBot } from "../../../../../formats/botLink.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { BrokenLink } from "../../../../kit/ui/BrokenLink.tsx";
import { botStore } from "./botStore.ts";
import { rememberOpened } from "./lastOpened.ts";

/** The editor takes the link's place in the history, so a reload or Back never comes here again. */
function openCopy(shared: SharedBot): void {
  const { id, game, name } = botStore.addLinked(shared);
  rememberOpened(botStore, game, { id, time: Date.now() });
  showNotice(() => inLanguage(keptBotMessages).openedCopy(name));
  location.replace(`#/lab/${game}/bot`);
}

/** The screen of `#/bot/DATA`. It runs nothing. */
export function loadBotLink(data: string): () => VNode | null {
  const shared = orRefusal(() => parseBotLink(data));
  if (shared instanceof GameError) return () => <BrokenLink error={shared} />;

  return function BotLinkScreen(): null {
    useLayoutEffect(() => openCopy(shared), []);
    return null;
  };
}
