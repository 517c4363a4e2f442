/** Which of a game's bots is in the editor, and the ways to put another there. */
import { type Signal, signal } from "@preact/signals";
import { hasLostLetters } from "../../../../../fileText.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { lostLettersMessages } from "../../../../../messages/files.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { textOf } from "../../../../kit/fileText.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { currentAuthor, isSameAuthor, setAuthor } from "../../../../play/author.ts";
import { BotFile, type Subject } from "../botFile.ts";
import { fits } from "../editor/storedCode.ts";
import { botNameOf } from "./fileNames.ts";
import type { KeptBot } from "./keptBot.ts";
import { lastOpened, rememberOpened } from "./lastOpened.ts";
import type { Shelf } from "./shelf.ts";

/** After this long without a sign of its author, someone else may have sat down. */
export const AWAY_MS = 10 * 60 * 1000;

interface DeskEvents {
  /** The editor's key for running the code was pressed. */
  onRun(): void;
  /** Another bot is about to take the editor. */
  onSwitch(): void;
}

export class BotDesk {
  readonly gameId: GameId;
  readonly shelf: Shelf;
  readonly subject: Subject;
  readonly #events: DeskEvents;
  readonly #file: Signal<BotFile>;

  constructor(subject: Subject, events: DeskEvents) {
    this.gameId = subject.gameId;
    this.shelf = subject.shelf;
    this.subject = subject;
    this.#events = events;

    const last = lastOpened(this.shelf, this.gameId);
    const reopened = this.#candidates().find(({ id }) => id === last?.id);
    const seen = reopened && last?.time ? Math.max(last.time, reopened.changed) : 0;
    const bot = reopened ?? this.#likeliestBot();
    this.#file = signal(this.#fileFor(bot, subject.knowsAuthor || Date.now() - seen < AWAY_MS));
  }

  get file(): BotFile {
    return this.#file.value;
  }

  /** The game's other bots. */
  get others(): KeptBot[] {
    return this.shelf.of(this.gameId).filter(({ id }) => id !== this.file.bot.id);
  }

  codeOf(bot: KeptBot): string {
    return bot.code ?? this.subject.example(bot.author);
  }

  /** It opens locked, unless it is by whoever is known to be here. */
  open(bot: KeptBot): void {
    if (bot.id === this.file.bot.id) return;
    this.#switchTo(bot, !this.file.isLocked.value && isSameAuthor(bot.author, currentAuthor()));
  }

  /** Whoever is here says that the open bot is theirs. */
  claim(): void {
    const { author } = this.file.bot;
    if (currentAuthor() === "" && !this.file.isLocked.value) this.subject.onFirstName?.(author);
    setAuthor(author);
    this.#settleOwner(this.file, true);
  }

  /** Someone else may have sat down. */
  askWhoIsHere(): void {
    this.#settleOwner(this.file, false);
  }

  /** It is stored once it is named or used. */
  startNew(): void {
    this.#switchTo(this.#blankBot(), true);
  }

  copy(original: KeptBot): void {
    const name = this.shelf.text.copyName(original.name);
    this.#add(this.shelf.make({ ...original, name, author: this.#knownAuthor }));
  }

  delete(bot: KeptBot): void {
    this.shelf.setDeleted(bot, true);
    if (bot.id === this.file.bot.id) this.open(this.#likeliestBot());
  }

  /** Each file becomes a bot of its own, and the last one opens. */
  async import(files: readonly File[]): Promise<void> {
    for (const file of files) {
      const code = await codeIn(file);
      if (code === null) continue;

      const name = botNameOf(file.name);
      this.#add(this.shelf.make({ game: this.gameId, name, author: this.#knownAuthor, code }));
      if (hasLostLetters(code)) showNotice(() => inLanguage(lostLettersMessages)(file.name));
    }
  }

  /** Empty while it is in doubt who is here. */
  get #knownAuthor(): string {
    return this.file.isLocked.value ? "" : currentAuthor();
  }

  /** It has no author where someone new may have sat down. */
  #blankBot(): KeptBot {
    const author = this.subject.knowsAuthor ? currentAuthor() : "";
    const starter = this.subject.starter?.(author);
    return starter ?? this.shelf.make({ game: this.gameId, name: "", author, code: null });
  }

  /** Those that may open by themselves. */
  #candidates(): KeptBot[] {
    const bots = this.shelf.of(this.gameId);
    if (!this.subject.knowsAuthor) return bots;
    return bots.filter(({ author }) => isSameAuthor(author, currentAuthor()));
  }

  /** The one changed last, among the bots of whoever was last at this computer if they have any. */
  #likeliestBot(): KeptBot {
    const bots = this.#candidates().sort((one, other) => other.changed - one.changed);
    const theirs = bots.find(({ author }) => isSameAuthor(author, currentAuthor()));
    return theirs ?? bots[0] ?? this.#blankBot();
  }

  #add(bot: KeptBot): void {
    this.shelf.add(bot);
    this.#switchTo(bot, true);
  }

  #switchTo(bot: KeptBot, isOwn: boolean): void {
    this.#events.onSwitch();
    this.file.close();
    this.#file.value = this.#fileFor(bot, isOwn);
  }

  /** Each bot gets a new editor, so that Undo never brings another bot's code into it. */
  #fileFor(bot: KeptBot, isOwn: boolean): BotFile {
    const file = new BotFile(bot, this.subject, this.#events.onRun);
    this.#settleOwner(file, isOwn);
    return file;
  }

  /** The untouched example is nobody's work, so it is never locked. */
  #settleOwner(file: BotFile, isOwn: boolean): void {
    const { id, code, author } = file.bot;
    const isLocked = !isOwn && (code !== null || author !== "");
    file.isLocked.value = isLocked;
    rememberOpened(this.shelf, this.gameId, { id, time: isLocked ? 0 : Date.now() });
  }
}

/** `null`, with a notice that says why, for a file that cannot be a bot. */
async function codeIn(file: File): Promise<string | null> {
  if (!fits(file.size)) return null;

  const text = await textOf(file).catch(() => "");
  if (!text.trim()) {
    showNotice(() => inLanguage(botMessages).notCode(file.name));
    return null;
  }
  const code = text.replace(/\r\n?/g, "\n");
  return fits(new TextEncoder().encode(code).length) ? code : null;
}
