import { Bot, Code } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../../../games/registry.ts";
import { drawId } from "../../../../library.ts";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { isSameAuthor } from "../../../play/author.ts";
import { botStore } from "../bot/kept/botStore.ts";
import { rememberOpened } from "../bot/kept/lastOpened.ts";
import { NameDialog } from "../bot/kept/NameDialog.tsx";
import { HandIn } from "../class/HandIn.tsx";
import type { Work } from "./progress.ts";
import "../bot/kept/kept.css";

/** Hands in the code that passed, which is then kept as a bot too. */
export function HandInPassed({ game, work }: { game: GameId; work: Work }): VNode {
  const { author, passed } = work;
  const [id] = useState(drawId);
  const kept = botStore
    .of(game)
    .find((each) => each.code === passed && (each.id === id || isSameAuthor(each.author, author)));
  const bot = kept ?? botStore.make({ game, name: "", author, code: passed }, id);
  return <HandIn bot={bot} code={passed ?? ""} />;
}

/** Keeps the code that passed as a named bot of the lab, and then leads there. */
export function KeepBot({ game, work }: { game: GameId; work: Work }): VNode {
  const text = inLanguage(missionMessages);
  const { author, passed } = work;
  const [addedId, setAddedId] = useState("");
  const [isNaming, setIsNaming] = useState(false);
  const bot = botStore
    .of(game)
    .find(
      (each) => each.code === passed && (each.id === addedId || isSameAuthor(each.author, author)),
    );

  function keep(): void {
    const made = botStore.make({ game, name: "", author, code: passed });
    botStore.add(made);
    setAddedId(made.id);
    setIsNaming(true);
  }

  if (!bot) return <Button label={text.keepBot} icon={Bot} main onClick={keep} />;
  return (
    <>
      <Button
        label={text.openBot(bot.name)}
        icon={Code}
        href={`#/lab/${game}/bot`}
        main
        onClick={() => rememberOpened(botStore, game, { id: bot.id, time: Date.now() })}
      />
      {isNaming && (
        <NameDialog shelf={botStore} bot={bot} author={author} onClose={() => setIsNaming(false)} />
      )}
    </>
  );
}
