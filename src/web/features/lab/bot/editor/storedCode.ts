/** Code in an editor that is stored at every change, and follows what other tabs store. */

import { effect, signal, untracked } from "@preact/signals";
import { MAX_BOT_BYTES } from "../../../../../arena/botLimits.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { CodeEditor, type EditorOptions } from "./codeEditor.ts";

interface StoredCodeOptions extends Omit<EditorOptions, "accepts" | "onChange"> {
  /** The code as it is stored. It is read again whenever a signal that it used changes. */
  read(): string;
  write(code: string): void;
  /** Asked before each edit. */
  mayEdit?(): boolean;
}

/** Tells the author when it does not. */
export function fits(bytes: number): boolean {
  if (bytes <= MAX_BOT_BYTES) return true;
  showNotice(() => inLanguage(botMessages).tooLarge(MAX_BOT_BYTES / 1024));
  return false;
}

export class StoredCode {
  readonly editor: CodeEditor;
  readonly #options: StoredCodeOptions;
  readonly #code = signal("");
  readonly #stopFollowing: () => void;

  constructor(options: StoredCodeOptions) {
    this.#options = options;
    this.#code.value = options.read();
    this.editor = new CodeEditor(this.code, {
      ...options,
      accepts: (code) => this.#accepts(code),
      onChange: (code) => this.#save(code),
    });
    this.#stopFollowing = effect(() => this.#follow());
  }

  get code(): string {
    return this.#code.value;
  }

  /** One step to undo, which `write` stores in place of the usual way. */
  replace(code: string, write: () => void): void {
    this.#code.value = code;
    write();
    this.editor.replace(code);
  }

  close(): void {
    this.#stopFollowing();
    this.editor.destroy();
    this.editor.element.remove();
  }

  #accepts(code: string): boolean {
    // A change that comes from storage is known here before the editor shows it.
    if (code === this.#code.peek()) return true;
    if (this.#options.mayEdit?.() === false) return false;
    return fits(new TextEncoder().encode(code).length);
  }

  #follow(): void {
    const code = this.#options.read();
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    untracked(() => this.editor.follow(code));
  }

  #save(code: string): void {
    if (code === this.#code.peek()) return;

    this.#code.value = code;
    this.#options.write(code);
  }
}
