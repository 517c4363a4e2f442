/** A game's bots, by author, and those that were deleted. */
import { Copy, Pencil, Plus, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../../../../kit/announce.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { authorKey, currentAuthor } from "../../../../play/author.ts";
import type { BotDesk } from "./botDesk.ts";
import { DeleteForGood } from "./DeleteForGood.tsx";
import type { KeptBot } from "./keptBot.ts";
import { NameDialog } from "./NameDialog.tsx";
import type { Shelf } from "./shelf.ts";
import { describeTime, titleOf } from "./titles.ts";

interface BotListProps {
  readonly desk: BotDesk;
  readonly onNew: () => void;
  readonly onClose: () => void;
}

/** The bots of whoever is at this computer come first. */
function byAuthor(bots: readonly KeptBot[]): KeptBot[][] {
  const groups = new Map<string, KeptBot[]>([[authorKey(currentAuthor()), []]]);
  for (const bot of bots) {
    const key = authorKey(bot.author);
    groups.set(key, [...(groups.get(key) ?? []), bot]);
  }
  return [...groups.values()].filter((group) => group.length > 0);
}

export function BotList({ desk, onNew, onClose }: BotListProps): VNode {
  const { shelf } = desk;
  const { text } = shelf;
  const [toRename, setToRename] = useState<KeptBot | null>(null);
  // A bot deleted here keeps its row, so that a second tap cannot land on the next bot's button.
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const bots = shelf.everyOf(desk.gameId);
  const longDeleted = bots.filter(({ id, isDeleted }) => isDeleted && !justDeleted.includes(id));
  const listed = bots.filter((bot) => !longDeleted.includes(bot));

  function remove(bot: KeptBot): void {
    setJustDeleted([...justDeleted, bot.id]);
    desk.delete(bot);
    announce(text.wasDeleted(bot.name));
  }

  function rowOf(bot: KeptBot): VNode {
    if (bot.isDeleted) {
      return (
        <li key={bot.id} class="bar">
          <p class="note">{text.wasDeleted(bot.name)}</p>
          <Button
            label={text.bringBack}
            icon={Undo2}
            onClick={() => shelf.setDeleted(bot, false)}
          />
        </li>
      );
    }
    const isOpen = bot.id === desk.file.bot.id;
    const open = (): void => {
      desk.open(bot);
      onClose();
    };
    const copy = (): void => {
      desk.copy(bot);
      onClose();
    };
    return (
      <li key={bot.id} class="bar">
        <button type="button" class="button kept-open" data-checked={isOpen} onClick={open}>
          <span>
            <b class="one-line">{bot.name}</b>{" "}
            <small class="one-line">{isOpen ? text.isOpen : describeTime(bot.changed)}</small>
          </span>
        </button>
        <Button
          label={text.rename}
          icon={Pencil}
          iconOnly="always"
          word={text.words.rename}
          onClick={() => setToRename(bot)}
        />
        <Button
          label={text.copy}
          icon={Copy}
          iconOnly="always"
          word={text.words.copy}
          onClick={copy}
        />
        <Button
          label={text.delete}
          icon={Trash2}
          iconOnly="always"
          word={text.delete}
          onClick={() => remove(bot)}
        />
      </li>
    );
  }

  return (
    <>
      <Dialog title={text.bots} onClose={onClose}>
        <Button main label={text.newBot} icon={Plus} onClick={onNew} />
        {listed.length === 0 && <p>{text.noBots}</p>}
        {byAuthor(listed).map((group) => (
          <section key={authorKey(group[0].author)} class="stack kept-group">
            <h3>{group[0].author || text.noAuthor}</h3>
            <ul class="stack">{group.map(rowOf)}</ul>
          </section>
        ))}
        {longDeleted.length > 0 && <DeletedBots shelf={shelf} bots={longDeleted} />}
      </Dialog>
      {toRename && (
        <NameDialog
          shelf={shelf}
          bot={toRename}
          author={toRename.author}
          onClose={() => setToRename(null)}
        />
      )}
    </>
  );
}

function DeletedBots({ shelf, bots }: { shelf: Shelf; bots: readonly KeptBot[] }): VNode {
  const { text } = shelf;
  return (
    <details class="bot-more kept-group">
      <summary>{text.deleted}</summary>
      <ul class="stack">
        {bots.map((bot) => (
          <li key={bot.id} class="row kept-deleted">
            <p>{titleOf(bot)}</p>
            <Button
              label={text.bringBack}
              icon={Undo2}
              onClick={() => shelf.setDeleted(bot, false)}
            />
            <DeleteForGood onDelete={() => shelf.remove(bot.id)} />
          </li>
        ))}
      </ul>
    </details>
  );
}
