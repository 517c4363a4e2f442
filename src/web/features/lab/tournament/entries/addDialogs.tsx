/** Adding bots from pasted links, and from those that this browser has already. */
import { signal } from "@preact/signals";
import { Check, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type GameId, games } from "../../../../../games/registry.ts";
import { gameTexts } from "../../../../../messages/games/registry.ts";
import { entryMessages } from "../../../../../messages/lab/tournamentEntries.ts";
import { gameScreens } from "../../../../games/registry.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { Toggle } from "../../../../kit/ui/fields.tsx";
import { presentExample } from "../../bot/example.ts";
import { botStore, migrateReleasedBot } from "../../bot/kept/botStore.ts";
import type { KeptBot } from "../../bot/kept/keptBot.ts";
import { titleOf } from "../../bot/kept/titles.ts";
import { plan } from "../state.ts";
import { addBots } from "./actions.ts";
import { makeEntry } from "./entryList.ts";

interface Closable {
  readonly onClose: () => void;
}

/** It outlasts the dialog, so that a stray tap loses nothing. */
const pasted = signal("");

export function LinksDialog({ onClose }: Closable): VNode {
  const text = inLanguage(entryMessages);

  function add(): void {
    const chat = pasted.value;
    pasted.value = "";
    onClose();
    addBots(async ({ readLinks }, game) => {
      const reading = await readLinks(chat, game);
      const isEmpty = reading.entries.length + reading.refused.length === 0;
      return isEmpty ? { ...reading, refused: [{ what: "", fault: "no-links" }] } : reading;
    });
  }

  return (
    <Dialog title={text.links} onClose={onClose}>
      <label class="stack">
        {text.aboutLinks}
        <textarea
          class="text-field pasted-links"
          rows={8}
          value={pasted.value}
          autofocus
          spellcheck={false}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
          }}
        />
      </label>
      <Button label={text.add} icon={Plus} main disabled={!pasted.value.trim()} onClick={add} />
    </Dialog>
  );
}

function builtInsOf(game: GameId): { builtIn: string; name: string }[] {
  const { botNames } = inLanguage(gameTexts[game]);
  return Object.keys(games[game].bots).map((builtIn) => ({ builtIn, name: botNames[builtIn] }));
}

function addReadyBots(kept: readonly KeptBot[], builtIns: ReturnType<typeof builtInsOf>): void {
  addBots(async ({ entryOfBot }, game) => {
    const example = presentExample(await gameScreens[game].loadLab(), language.value);
    const entries = [
      ...kept.map((bot) => entryOfBot({ ...bot, code: bot.code ?? example })),
      ...builtIns.map(({ name, builtIn }) =>
        makeEntry({ game, name, author: "", bot: { builtIn } }),
      ),
    ];
    return { entries, strays: [], refused: [] };
  });
}

export function ReadyBotsDialog({ onClose }: Closable): VNode {
  const text = inLanguage(entryMessages);
  const { game } = plan.value;
  const [chosen, setChosen] = useState<readonly string[]>(() => {
    migrateReleasedBot(game);
    return [];
  });
  const kept = botStore.of(game);
  const builtIns = builtInsOf(game);

  function switchFor(key: string, label: string): VNode {
    const others = chosen.filter((each) => each !== key);
    const onChange = (isOn: boolean): void => setChosen(isOn ? [...others, key] : others);
    return <Toggle key={key} label={label} value={chosen.includes(key)} onChange={onChange} />;
  }

  function add(): void {
    onClose();
    addReadyBots(
      kept.filter(({ id }) => chosen.includes(id)),
      builtIns.filter(({ builtIn }) => chosen.includes(builtIn)),
    );
  }

  return (
    <Dialog title={text.ready} class="ready-bots" onClose={onClose}>
      <h3>{text.builtIn}</h3>
      <div>{builtIns.map(({ builtIn, name }) => switchFor(builtIn, name))}</div>
      <h3>{text.kept}</h3>
      {kept.length === 0 && <p class="note">{text.noneKept}</p>}
      {kept.length > 0 && <div>{kept.map((bot) => switchFor(bot.id, titleOf(bot)))}</div>}
      {kept.length > 1 && (
        <Button
          label={text.allKept}
          icon={Check}
          onClick={() => setChosen([...chosen, ...kept.map(({ id }) => id)])}
        />
      )}
      <Button label={text.add} icon={Plus} main disabled={chosen.length === 0} onClick={add} />
    </Dialog>
  );
}
