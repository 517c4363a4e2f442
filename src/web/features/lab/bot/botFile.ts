/** One bot in the editor. It is stored at every change, and follows what other tabs store. */

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import { MAX_BOT_BYTES } from "../../../../arena/botLimits.ts";
import type { GameId } from "../../../../games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { saveFile } from "../../../kit/files.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { CodeEditor, type EditorOptions } from "./editor/codeEditor.ts";
import { fileNameOf } from "./kept/fileNames.ts";
import { afterRun, editCode, type KeptBot, replaceCode, type Version } from "./kept/keptBot.ts";
import type { Shelf } from "./kept/shelf.ts";

/** What is being written: a game's bot, or a pupil's own version of that game. */
export interface Subject {
  readonly gameId: GameId;
  readonly shelf: Shelf;
  readonly Icon: LucideIcon;
  /** The code that this author's file has until it is changed. */
  example(author: string): string;
  /** A new file for this author, where that does not start as the example. */
  starter?(author: string): KeptBot | undefined;
  readonly vocabulary?: EditorOptions["vocabulary"];
  /** The screens before it show who is here, so a file opens as theirs without a question. */
  readonly knowsAuthor?: boolean;
  /** Whoever was working here under no name has given one. */
  onFirstName?(author: string): void;
}

export function fits(bytes: number): boolean {
  if (bytes <= MAX_BOT_BYTES) return true;
  showNotice(() => inLanguage(botMessages).tooLarge(MAX_BOT_BYTES / 1024));
  return false;
}

export class BotFile {
  readonly editor: CodeEditor;
  /** True while the bot may be someone else's. Its code can then be read and run, but not changed. */
  readonly isLocked = signal(false);
  readonly shelf: Shelf;
  readonly #example: ReadonlySignal<string>;
  readonly #code = signal("");
  readonly #stopFollowing: () => void;
  /** The bot as it was last put in the editor or saved from it. It may not be stored. */
  #base: KeptBot;
  #hasEdited = false;

  constructor(bot: KeptBot, subject: Subject, onRun: () => void) {
    this.shelf = subject.shelf;
    this.#base = bot;
    // Typing changes the bot but not its author, so the example is not made anew at each key.
    const author = computed(() => this.bot.author);
    this.#example = computed(() => subject.example(author.value));
    this.#code.value = this.bot.code ?? this.#example.value;
    this.editor = new CodeEditor(this.code, {
      label: () => this.shelf.text.editor,
      accepts: (code) => this.#accepts(code),
      onChange: (code) => this.#save(code),
      onRun,
      vocabulary: subject.vocabulary,
    });
    this.#stopFollowing = effect(() => this.#follow());
  }

  get bot(): KeptBot {
    return this.shelf.members.get(this.#base.id) ?? this.#base;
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
    this.#code.value = code ?? this.#example.value;
    this.shelf.change(this.bot, (bot) => replaceCode(bot, this.#toStore(this.code), Date.now()));
    this.editor.replace(this.code);
  }

  /** Call it before the code runs, since a bot can crash the tab. */
  keepRun(code: string): void {
    this.shelf.change(this.bot, (bot) => afterRun(bot, code, Date.now()));
  }

  forget({ code }: Version): void {
    this.shelf.change(this.bot, (bot) => ({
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

  #toStore(code: string): string | null {
    return code === this.#example.value ? null : code;
  }

  #accepts(code: string): boolean {
    // A change that comes from storage is known here before the editor shows it.
    if (code === this.#code.peek()) return true;
    if (!this.isLocked.peek()) return fits(new TextEncoder().encode(code).length);

    showNotice(() => this.shelf.text.answerFirst);
    return false;
  }

  #follow(): void {
    this.#base = this.bot;
    const code = this.#base.code ?? this.#example.value;
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    untracked(() => this.editor.follow(code));
  }

  /** The first edit keeps the code as it was found, whether or not it ever ran. */
  #save(code: string): void {
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    const [before, after, now] = [this.#base.code, this.#toStore(code), Date.now()];
    this.shelf.change(this.#base, (bot) =>
      this.#hasEdited ? editCode(bot, before, after, now) : replaceCode(bot, after, now),
    );
    this.#hasEdited = true;
  }
}
