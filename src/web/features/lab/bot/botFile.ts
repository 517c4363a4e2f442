/** The code in the editor. It is stored at every change, and follows what other tabs store. */
import { effect, signal, untracked } from "@preact/signals";
import { MAX_BOT_BYTES } from "../../../../arena/botLimits.ts";
import { hasLostLetters } from "../../../../fileText.ts";
import type { GameId } from "../../../../games/registry.ts";
import { lostLettersMessages } from "../../../../messages/files.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { saveFile } from "../../../kit/files.ts";
import { textOf } from "../../../kit/fileText.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { Stored } from "../../../kit/storage.ts";
import type { LabGame } from "../../../play/labGame.ts";
import { CodeEditor } from "./editor/codeEditor.ts";
import { presentExample } from "./example.ts";
import { editCode, replaceCode, type SavedBot } from "./savedBot.ts";
import { storedBots } from "./storedBots.ts";

function fits(bytes: number): boolean {
  if (bytes <= MAX_BOT_BYTES) return true;
  showNotice(() => inLanguage(botMessages).tooLarge(MAX_BOT_BYTES / 1024));
  return false;
}

export class BotFile {
  readonly editor: CodeEditor;
  readonly #gameId: GameId;
  readonly #labGame: LabGame;
  readonly #store: Stored<SavedBot>;
  readonly #code = signal("");
  readonly #stopFollowing: () => void;
  /** The stored code that was last put in the editor or saved from it. */
  #base: string | null = null;

  constructor(gameId: GameId, labGame: LabGame, onRun: () => void) {
    this.#labGame = labGame;
    this.#gameId = gameId;
    this.#store = storedBots[gameId];
    this.#code.value = this.#store.value.code ?? this.#example;
    this.editor = new CodeEditor(this.code, {
      label: () => inLanguage(botMessages).editor,
      accepts: (code) => fits(new TextEncoder().encode(code).length),
      onChange: (code) => this.#save(code),
      onRun,
    });
    this.#stopFollowing = effect(() => this.#follow());
  }

  get code(): string {
    return this.#code.value;
  }

  get isExample(): boolean {
    return this.#store.value.code === null;
  }

  get earlier(): readonly string[] {
    return this.#store.value.earlier.filter((version) => version !== this.code);
  }

  /** `null` is the example. It can be undone, and what was there is kept among the earlier versions. */
  open(code: string | null): void {
    this.#code.value = code ?? this.#example;
    this.#store.update((saved) => replaceCode(saved, code === this.#example ? null : code));
    this.editor.replace(this.code);
  }

  forget(version: string): void {
    this.#store.update((saved) => ({
      ...saved,
      earlier: saved.earlier.filter((each) => each !== version),
    }));
  }

  async import(file: File): Promise<void> {
    if (!fits(file.size)) return;

    const text = await textOf(file).catch(() => "");
    if (!text.trim()) {
      showNotice(() => inLanguage(botMessages).notCode(file.name));
      return;
    }
    const code = text.replace(/\r\n?/g, "\n");
    if (!fits(new TextEncoder().encode(code).length)) return;

    this.open(code);
    if (hasLostLetters(code)) showNotice(() => inLanguage(lostLettersMessages)(file.name));
  }

  export(): void {
    saveFile(`${this.#gameId}-bot.js`, this.code);
  }

  close(): void {
    this.#stopFollowing();
    this.editor.destroy();
  }

  get #example(): string {
    return presentExample(this.#labGame, language.value);
  }

  #follow(): void {
    this.#base = this.#store.value.code;
    const code = this.#base ?? this.#example;
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    untracked(() => this.editor.follow(code));
  }

  #save(code: string): void {
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    this.#store.update((saved) =>
      editCode(saved, this.#base, code === this.#example ? null : code),
    );
  }
}
