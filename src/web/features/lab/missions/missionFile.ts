/** One author's code for a mission, in the editor. It is stored at every change, and follows other tabs. */
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Mission } from "../../../play/missions/mission.ts";
import type { CodeEditor } from "../bot/editor/codeEditor.ts";
import { StoredCode } from "../bot/editor/storedCode.ts";
import { changeWork, type Work, workOn } from "./progress.ts";

export class MissionFile {
  readonly editor: CodeEditor;
  readonly author: string;
  readonly #mission: Mission;
  readonly #stored: StoredCode;

  constructor(mission: Mission, author: string, onRun: () => void) {
    this.#mission = mission;
    this.author = author;
    this.#stored = new StoredCode({
      label: () => inLanguage(missionMessages).editor,
      read: () => this.work.code ?? this.starter,
      write: (code) => this.#save(code),
      onRun,
    });
    this.editor = this.#stored.editor;
  }

  get work(): Work {
    return workOn(this.#mission.id, this.author);
  }

  get code(): string {
    return this.#stored.code;
  }

  get starter(): string {
    return inLanguage(this.#mission.texts).starter;
  }

  /** False for the starter and the solution, which can always be had again. */
  get isOwnCode(): boolean {
    const given = Object.values(this.#mission.texts);
    return !given.some(({ starter, solution }) => this.code === starter || this.code === solution);
  }

  change(changes: Partial<Work>): void {
    changeWork(this.#mission.id, this.author, changes);
  }

  /** It can be undone, and the author's own code can be brought back after a reload too. */
  replace(code: string): void {
    if (this.isOwnCode) this.change({ replaced: this.code });
    else if (code === this.work.replaced) this.change({ replaced: null });
    this.editor.replace(code);
  }

  close(): void {
    this.#stored.close();
  }

  #save(code: string): void {
    this.change({ code: code === this.starter ? null : code, changed: Date.now() });
  }
}
