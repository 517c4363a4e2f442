/** One bot in the editor. It is stored at every change, and follows what other tabs store. */
import { effect, signal, untracked } from "@preact/signals";
import { MAX_BOT_BYTES } from "../../../../arena/botLimits.ts";
import { games } from "../../../../games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { keptBotMessages } from "../../../../messages/lab/keptBots.ts";
import { saveFile } from "../../../kit/files.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { LabGame } from "../../../play/labGame.ts";
import { CodeEditor } from "./editor/codeEditor.ts";
import { sampleView } from "./editor/suggestions.ts";
import { presentExample } from "./example.ts";
import { botStore, changeBot } from "./kept/botStore.ts";
import { fileNameOf } from "./kept/fileNames.ts";
import { afterRun, editCode, type KeptBot, replaceCode, type Version } from "./kept/keptBot.ts";

export function fits(bytes: number): boolean {
  if (bytes <= MAX_BOT_BYTES) return true;
  showNotice(() => inLanguage(botMessages).tooLarge(MAX_BOT_BYTES / 1024));
  return false;
}

export class BotFile {
  readonly editor: CodeEditor;
  /** True while the bot may be someone else's. Its code can then be read and run, but not changed. */
  readonly isLocked = signal(false);
  readonly #labGame: LabGame;
  readonly #code = signal("");
  readonly #stopFollowing: () => void;
  /** The bot as it was last put in the editor or saved from it. It may not be stored. */
  #base: KeptBot;
  #hasEdited = false;

  constructor(bot: KeptBot, labGame: LabGame, onRun: () => void) {
    this.#labGame = labGame;
    this.#base = bot;
    this.#code.value = this.bot.code ?? this.#example;
    const view = sampleView(games[bot.game], labGame.presets()[0].setups[0]);
    this.editor = new CodeEditor(this.code, {
      label: () => inLanguage(botMessages).editor,
      accepts: (code) => this.#accepts(code),
      onChange: (code) => this.#save(code),
      onRun,
      vocabulary: () => ({ ...inLanguage(labGame.guide), language: language.value, view }),
    });
    this.#stopFollowing = effect(() => this.#follow());
  }

  get bot(): KeptBot {
    return botStore.members.get(this.#base.id) ?? this.#base;
  }

  get code(): string {
    return this.#code.value;
  }

  get fileName(): string {
    return fileNameOf(this.bot.name, this.code);
  }

  get isExample(): boolean {
    return this.bot.code === null;
  }

  /** `null` is the example. It can be undone, and what was there is kept among the versions. */
  restore(code: string | null): void {
    this.#code.value = code ?? this.#example;
    changeBot(this.bot, (bot) => replaceCode(bot, this.#toStore(this.code), Date.now()));
    this.editor.replace(this.code);
  }

  /** Call it before the code runs, since a bot can crash the tab. */
  keepRun(code: string): void {
    changeBot(this.bot, (bot) => afterRun(bot, code, Date.now()));
  }

  forget({ code }: Version): void {
    changeBot(this.bot, (bot) => ({
      ...bot,
      versions: bot.versions.filter((version) => version.code !== code),
    }));
  }

  export(): void {
    saveFile(this.fileName, this.code);
  }

  close(): void {
    this.#stopFollowing();
    this.editor.destroy();
    this.editor.element.remove();
  }

  get #example(): string {
    return presentExample(this.#labGame, language.value);
  }

  #toStore(code: string): string | null {
    return code === this.#example ? null : code;
  }

  #accepts(code: string): boolean {
    // A change that comes from storage is known here before the editor shows it.
    if (code === this.#code.peek()) return true;
    if (!this.isLocked.peek()) return fits(new TextEncoder().encode(code).length);

    showNotice(() => inLanguage(keptBotMessages).answerFirst);
    return false;
  }

  #follow(): void {
    this.#base = this.bot;
    const code = this.#base.code ?? this.#example;
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    untracked(() => this.editor.follow(code));
  }

  /** The first edit keeps the code as it was found, whether or not it ever ran. */
  #save(code: string): void {
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    const [before, after, now] = [this.#base.code, this.#toStore(code), Date.now()];
    changeBot(this.#base, (bot) =>
      this.#hasEdited ? editCode(bot, before, after, now) : replaceCode(bot, after, now),
    );
    this.#hasEdited = true;
  }
}
