/** Which of a game's bots is in the editor, and the ways to put another there. */
import { type Signal, signal } from "@preact/signals";
import { hasLostLetters } from "../../../../../fileText.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { lostLettersMessages } from "../../../../../messages/files.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { textOf } from "../../../../kit/fileText.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { currentAuthor, isSameAuthor, setAuthor } from "../../../../play/author.ts";
import type { LabGame } from "../../../../play/labGame.ts";
import { BotFile, fits } from "../botFile.ts";
import { presentExample } from "../example.ts";
import { addBot, botsOf, makeBot, migrateReleasedBot, setDeleted } from "./botStore.ts";
import { botNameOf } from "./fileNames.ts";
import type { KeptBot } from "./keptBot.ts";
import { lastOpened, rememberOpened } from "./lastOpened.ts";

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
  readonly #labGame: LabGame;
  readonly #events: DeskEvents;
  readonly #file: Signal<BotFile>;

  constructor(gameId: GameId, labGame: LabGame, events: DeskEvents) {
    this.gameId = gameId;
    this.#labGame = labGame;
    this.#events = events;
    migrateReleasedBot(gameId);

    const last = lastOpened(gameId);
    const reopened = botsOf(gameId).find(({ id }) => id === last?.id);
    const seen = reopened && last?.time ? Math.max(last.time, reopened.changed) : 0;
    const bot = reopened ?? this.#likeliestBot();
    this.#file = signal(this.#fileFor(bot, Date.now() - seen < AWAY_MS));
  }

  get file(): BotFile {
    return this.#file.value;
  }

  /** The game's other bots. */
  get others(): KeptBot[] {
    return botsOf(this.gameId).filter(({ id }) => id !== this.file.bot.id);
  }

  codeOf(bot: KeptBot): string {
    return bot.code ?? presentExample(this.#labGame, language.value);
  }

  /** It opens locked, unless it is by whoever is known to be here. */
  open(bot: KeptBot): void {
    if (bot.id === this.file.bot.id) return;
    this.#switchTo(bot, !this.file.isLocked.value && isSameAuthor(bot.author, currentAuthor()));
  }

  /** Whoever is here says that the open bot is theirs. */
  claim(): void {
    setAuthor(this.file.bot.author);
    this.#settleOwner(this.file, true);
  }

  /** Someone else may have sat down. */
  askWhoIsHere(): void {
    this.#settleOwner(this.file, false);
  }

  /** It has no author, as someone new may have sat down, and is stored once it is named or used. */
  startNew(): void {
    this.#switchTo(this.#blankBot(), true);
  }

  copy(original: KeptBot): void {
    const name = inLanguage(keptBotMessages).copyName(original.name);
    this.#add(makeBot({ ...original, name, author: this.#knownAuthor }));
  }

  delete(bot: KeptBot): void {
    setDeleted(bot, true);
    if (bot.id === this.file.bot.id) this.open(this.#likeliestBot());
  }

  /** Each file becomes a bot of its own, and the last one opens. */
  async import(files: readonly File[]): Promise<void> {
    for (const file of files) {
      const code = await codeIn(file);
      if (code === null) continue;

      const name = botNameOf(file.name);
      this.#add(makeBot({ game: this.gameId, name, author: this.#knownAuthor, code }));
      if (hasLostLetters(code)) showNotice(() => inLanguage(lostLettersMessages)(file.name));
    }
  }

  /** Empty while it is in doubt who is here. */
  get #knownAuthor(): string {
    return this.file.isLocked.value ? "" : currentAuthor();
  }

  #blankBot(): KeptBot {
    return makeBot({ game: this.gameId, name: "", author: "", code: null });
  }

  /** The one changed last, among the bots of whoever was last at this computer if they have any. */
  #likeliestBot(): KeptBot {
    const bots = botsOf(this.gameId).sort((one, other) => other.changed - one.changed);
    const theirs = bots.find(({ author }) => isSameAuthor(author, currentAuthor()));
    return theirs ?? bots[0] ?? this.#blankBot();
  }

  #add(bot: KeptBot): void {
    addBot(bot);
    this.#switchTo(bot, true);
  }

  #switchTo(bot: KeptBot, isOwn: boolean): void {
    this.#events.onSwitch();
    this.file.close();
    this.#file.value = this.#fileFor(bot, isOwn);
  }

  /** Each bot gets a new editor, so that Undo never brings another bot's code into it. */
  #fileFor(bot: KeptBot, isOwn: boolean): BotFile {
    const file = new BotFile(bot, this.#labGame, this.#events.onRun);
    this.#settleOwner(file, isOwn);
    return file;
  }

  /** The untouched example is nobody's work, so it is never locked. */
  #settleOwner(file: BotFile, isOwn: boolean): void {
    const { id, code, author } = file.bot;
    const isLocked = !isOwn && (code !== null || author !== "");
    file.isLocked.value = isLocked;
    rememberOpened(this.gameId, { id, time: isLocked ? 0 : Date.now() });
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
