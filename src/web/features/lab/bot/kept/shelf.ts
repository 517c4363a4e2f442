/** Named files of code that this browser keeps. Bots have a shelf, and pupils' own games another. */
import * as v from "valibot";
import type { SharedBot } from "../../../../../formats/botLink.ts";
import { checksumOf } from "../../../../../formats/checksum.ts";
import { LONGEST_NAME, tidyName } from "../../../../../formats/names.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { drawId } from "../../../../../library.ts";
import type { ShelfTexts } from "../../../../../messages/lab/keptBots.ts";
import type { Dictionary } from "../../../../../messages/language.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { StoredGroup } from "../../../../kit/storedGroup.ts";
import { authorKey, isSameAuthor } from "../../../../play/author.ts";
import type { BackupPart } from "../../../../play/backupPart.ts";
import { type KeptBot, keptBotSchema, mergeBots } from "./keptBot.ts";

interface ShelfKind {
  /** What its keys in storage start with. */
  readonly prefix: string;
  /** The same, for the keys under which a tab notes what it has open. */
  readonly openPrefix: string;
  /** Its links are `#/WORD/DATA`. */
  readonly linkWord: string;
  readonly texts: Dictionary<ShelfTexts>;
}

export type BotParts = Pick<KeptBot, "game" | "name" | "author" | "code">;

export class Shelf extends StoredGroup<KeptBot> {
  readonly kind: ShelfKind;

  readonly backupPart: BackupPart = {
    owns: (key) => key.startsWith(this.prefix),
    check: (key, value) => {
      const bot = v.parse(keptBotSchema, value);
      if (key !== this.prefix + bot.id) throw new Error("The key is another file's.");
      return () => this.add(bot);
    },
  };

  constructor(kind: ShelfKind) {
    super(kind.prefix, keptBotSchema);
    this.kind = kind;
  }

  get text(): ShelfTexts {
    return inLanguage(this.kind.texts);
  }

  /** By author, and then by name. The deleted ones are among them. */
  everyOf(game: GameId): KeptBot[] {
    const bots = [...this.members.values()].filter((bot) => bot.game === game);
    return bots.sort(
      (one, other) =>
        authorKey(one.author).localeCompare(authorKey(other.author)) ||
        one.name.localeCompare(other.name, undefined, { numeric: true }),
    );
  }

  of(game: GameId): KeptBot[] {
    return this.everyOf(game).filter((bot) => !bot.isDeleted);
  }

  /** It is not stored until `change` or `add` is called with it. */
  make({ game, name, author, code }: BotParts, id = drawId()): KeptBot {
    const names = { name: tidyName(name) || this.text.usualName, author: tidyName(author) };
    const bot = { id, game, ...names, code, changed: Date.now(), versions: [], isDeleted: false };
    return this.#withFreeName(bot);
  }

  /** Changes the stored one with this id. Where there is none, it starts from this one. */
  change(bot: KeptBot, change: (stored: KeptBot) => KeptBot): void {
    this.update(bot.id, (stored) => change(stored ?? bot));
  }

  /** It replaces nothing, and adding it again changes nothing more. */
  add(bot: KeptBot): void {
    this.update(bot.id, (here) => this.#withFreeName(here ? mergeBots(here, bot) : bot));
  }

  /** Keeps a copy of what a link holds. A link opened again finds its copy, unless that was edited. */
  addLinked(shared: SharedBot): KeptBot {
    const mark = `link-${checksumOf(JSON.stringify(shared))}-`;
    const earlier = this.of(shared.game).find(
      ({ id, code }) => id.startsWith(mark) && code === shared.code,
    );
    if (earlier) return earlier;

    const copy = this.make(shared, mark + drawId());
    this.add(copy);
    return copy;
  }

  /** A blank name leaves the name as it was. */
  rename(bot: KeptBot, name: string, author: string): void {
    const names = { name: tidyName(name) || bot.name, author: tidyName(author) };
    this.change(bot, (stored) => this.#withFreeName({ ...stored, ...names, changed: Date.now() }));
  }

  setDeleted(bot: KeptBot, isDeleted: boolean): void {
    this.change(bot, (stored) => this.#withFreeName({ ...stored, isDeleted }));
  }

  /** With a number after its name, if its author has another of that name. */
  #withFreeName(bot: KeptBot): KeptBot {
    const taken = this.of(bot.game)
      .filter(({ id, author }) => id !== bot.id && isSameAuthor(author, bot.author))
      .map(({ name }) => name.toLowerCase());
    const letters = [...bot.name.replace(/ \d{1,3}$/, "")];

    let { name } = bot;
    for (let number = 2; taken.includes(name.toLowerCase()); number++) {
      const ending = ` ${number}`;
      name = tidyName(letters.slice(0, LONGEST_NAME - ending.length).join("") + ending);
    }
    return { ...bot, name };
  }
}
