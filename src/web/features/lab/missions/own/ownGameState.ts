/** The state of "Make it yours": the file in the editor, and the game that runs on it. */
import { effect, signal, untracked } from "@preact/signals";
import { Gamepad2 } from "lucide-preact";
import type { GameId } from "../../../../../games/registry.ts";
import { language } from "../../../../kit/settings.ts";
import type { GameCourse, Program } from "../../../../play/missions/mission.ts";
import type { Subject } from "../../bot/botFile.ts";
import { BotDesk } from "../../bot/kept/botDesk.ts";
import { passedCodeOf } from "../progress.ts";
import { finishedGame } from "./finishedGame.ts";
import { claimUnnamed, gameStore } from "./gameStore.ts";
import { OwnGame } from "./ownGame.ts";

function gameSubject(gameId: GameId, program: Program): Subject {
  return {
    gameId,
    shelf: gameStore,
    Icon: Gamepad2,
    example: (author) => finishedGame(program, language.value, passedCodeOf(author)),
    knowsAuthor: true,
    onFirstName: claimUnnamed,
  };
}

export class OwnGameState {
  readonly desk: BotDesk;
  readonly game: OwnGame;
  /** On a narrow screen, the code and the game take turns. */
  readonly codeInFront = signal(false);
  readonly isLarge = signal(false);
  readonly #stopMarking: () => void;

  constructor(gameId: GameId, course: GameCourse) {
    this.game = new OwnGame(course);
    this.desk = new BotDesk(gameSubject(gameId, course.program), {
      onRun: () => this.run(),
      onSwitch: () => this.game.stop(),
    });
    this.#stopMarking = effect(() => this.#markProblem());
    // Changed code might crash the tab at every visit, so it waits for a press.
    if (this.desk.file.isExample) this.game.run(this.desk.file.code);
  }

  get isOutdated(): boolean {
    const ranCode = this.game.code.value;
    return ranCode !== null && ranCode !== this.desk.file.code;
  }

  run(): void {
    const { file } = this.desk;
    if (!file.isExample) file.keepRun(file.code);
    this.codeInFront.value = false;
    this.game.run(file.code);
  }

  playLarge(): void {
    this.isLarge.value = true;
    this.run();
  }

  goToLine(line: number): void {
    this.isLarge.value = false;
    this.codeInFront.value = true;
    // The editor can take the focus only once it is in front.
    requestAnimationFrame(() => this.desk.file.editor.goTo(line));
  }

  close(): void {
    this.#stopMarking();
    this.game.stop();
    this.desk.file.close();
  }

  #markProblem(): void {
    const { line, title = "" } = this.game.explanation ?? {};
    untracked(() => {
      const isMarked = line && !this.isOutdated;
      this.desk.file.editor.mark(isMarked ? { line, reason: title.replaceAll("`", "") } : null);
    });
  }
}
