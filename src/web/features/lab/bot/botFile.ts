/** One bot in the editor. It is stored at every change, and follows what other tabs store. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { GameId } from "../../../../games/registry.ts";
import { saveFile } from "../../../kit/files.ts";
import { showNotice } from "../../../kit/notices.ts";
import type { CodeEditor, EditorOptions } from "./editor/codeEditor.ts";
import { StoredCode } from "./editor/storedCode.ts";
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

export class BotFile {
  readonly editor: CodeEditor;
  /** True while the bot may be someone else's. Its code can then be read and run, but not changed. */
  readonly isLocked = signal(false);
  readonly shelf: Shelf;
  readonly #example: ReadonlySignal<string>;
  readonly #stored: StoredCode;
  /** The bot as it was last put in the editor or saved from it. It may not be stored. */
  #base: KeptBot;
  #hasEdited = false;

  constructor(bot: KeptBot, subject: Subject, onRun: () => void) {
    this.shelf = subject.shelf;
    this.#base = bot;
    // Typing changes the bot but not its author, so the example is not made anew at each key.
    const author = computed(() => this.bot.author);
    this.#example = computed(() => subject.example(author.value));
    this.#stored = new StoredCode({
      label: () => this.shelf.text.editor,
      read: () => this.#read(),
      write: (code) => this.#save(code),
      mayEdit: () => this.#mayEdit(),
      onRun,
      vocabulary: subject.vocabulary,
    });
    this.editor = this.#stored.editor;
  }

  get bot(): KeptBot {
    return this.shelf.members.get(this.#base.id) ?? this.#base;
  }

  get code(): string {
    return this.#stored.code;
  }

  get fileName(): string {
    return fileNameOf(this.bot.name, this.code);
  }

  get isExample(): boolean {
    return this.bot.code === null;
  }

  /** `null` is the example. It can be undone, and what was there is kept among the versions. */
  restore(code: string | null): void {
    const restored = code ?? this.#example.value;
    this.#stored.replace(restored, () => {
      this.shelf.change(this.bot, (bot) => replaceCode(bot, this.#toStore(restored), Date.now()));
    });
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
    this.#stored.close();
  }

  #toStore(code: string): string | null {
    return code === this.#example.value ? null : code;
  }

  #mayEdit(): boolean {
    const isLocked = this.isLocked.peek();
    if (isLocked) showNotice(() => this.shelf.text.answerFirst);
    return !isLocked;
  }

  #read(): string {
    this.#base = this.bot;
    return this.#base.code ?? this.#example.value;
  }

  /** The first edit keeps the code as it was found, whether or not it ever ran. */
  #save(code: string): void {
    const [before, after, now] = [this.#base.code, this.#toStore(code), Date.now()];
    this.shelf.change(this.#base, (bot) =>
      this.#hasEdited ? editCode(bot, before, after, now) : replaceCode(bot, after, now),
    );
    this.#hasEdited = true;
  }
}
