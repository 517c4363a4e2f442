/** The state of a mission's screen: its code, its last run, and what the board shows. */
import { signal } from "@preact/signals";
import { findSyntaxProblem } from "../../../../botCode/syntaxProblem.ts";
import { WIN } from "../../../kit/commonSounds.ts";
import { language } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import type { BotMission, PartMission, Program } from "../../../play/missions/mission.ts";
import { missionProgram } from "../../../play/missions/program.ts";
import type { Explanation } from "../bot/explanation.ts";
import { openSandbox } from "../bot/sandbox/frame.ts";
import type { Problem } from "../bot/sandbox/protocol.ts";
import type { ListedMission } from "./catalog.ts";
import { hasPassed, judge, type Verdict } from "./judge.ts";
import { LiveProgram } from "./liveProgram.ts";
import { MissionFile } from "./missionFile.ts";
import { explainMissionProblem } from "./missionProblem.ts";
import { passedCodeOf } from "./progress.ts";
import { SandboxedCode } from "./sandboxedCode.ts";

export type Pane = "idea" | "code" | "board";

export class MissionState {
  readonly listed: ListedMission;
  readonly file: MissionFile;
  /** The game that runs on the pupil's code, in track 2. */
  readonly live: LiveProgram | null = null;
  /** The one in front, on a screen that has no room for all three. */
  readonly pane = signal<Pane>("idea");
  readonly isRunning = signal(false);
  readonly verdict = signal<Verdict | null>(null);
  /** The code that the board runs on, and that the verdict is about. */
  readonly ranCode = signal("");
  /** What the board shows in place of the live game: a bot's play, or a failed case. */
  readonly staged = signal<{ readonly scene: unknown } | null>(null);
  /** Counts the requests for help, each of which brings the hints into sight. */
  readonly helpAsked = signal(0);
  #checking = new AbortController();

  constructor(listed: ListedMission, author: string) {
    const { mission, course } = listed;
    this.listed = listed;
    this.file = new MissionFile(mission, author, () => this.run());
    const { code, passed } = this.file.work;
    if (code !== null) this.pane.value = "code";

    if (course.track === 1) {
      this.ranCode.value = this.file.code;
      this.staged.value = { scene: (mission as BotMission).opening() };
    } else {
      // Code that has never passed might crash the tab at every visit, so it waits for Run.
      this.ranCode.value = passed ?? this.file.starter;
      this.live = new LiveProgram(course.program);
      void this.live.run(this.#sourceOf(course.program, this.ranCode.value));
    }
  }

  async run(): Promise<void> {
    const { code } = this.file;
    this.#checking.abort();
    const checking = new AbortController();
    this.#checking = checking;
    this.ranCode.value = code;
    this.verdict.value = null;
    this.isRunning.value = true;
    this.file.editor.mark(null);

    const problem = findSyntaxProblem(code);
    if (!problem) this.pane.value = "board";
    const verdict = await (problem ? verdictOf(problem) : this.#judge(code, checking.signal));
    if (checking.signal.aborted) return;
    checking.abort();
    this.#conclude(verdict, code);
  }

  show(pane: Pane): void {
    this.pane.value = pane;
  }

  openHint(): void {
    this.file.change({ hints: this.file.work.hints + 1 });
    this.helpAsked.value++;
  }

  /** Brings the hints into sight, with at least the first one open. */
  showHelp(): void {
    this.show("idea");
    if (this.file.work.hints === 0) this.openHint();
    else this.helpAsked.value++;
  }

  showCase(): void {
    const failure = this.verdict.value?.failure;
    if (failure) this.staged.value = { scene: failure.scene };
  }

  /** Goes from a failed case back to the live game. */
  play(): void {
    this.staged.value = null;
  }

  explain(problem: Problem): Explanation {
    const { course, guide } = this.listed;
    const guides = course.track === 1 ? guide : undefined;
    return explainMissionProblem(problem, this.ranCode.value, language.value, guides);
  }

  goToLine(line: number): void {
    this.pane.value = "code";
    // The editor can take the focus only once it is in front.
    requestAnimationFrame(() => this.file.editor.goTo(line));
  }

  close(): void {
    this.#checking.abort();
    this.live?.stop();
    this.file.close();
  }

  #sourceOf(program: Program, code: string): string {
    const mission = this.listed.mission as PartMission;
    const passed = passedCodeOf(this.file.author);
    return missionProgram(program, { mission, code, language: language.peek(), passed });
  }

  async #judge(code: string, signal: AbortSignal): Promise<Verdict> {
    const { course } = this.listed;
    try {
      if (course.track === 1) return await this.#judgeBot(code, signal);
      return await this.#judgePart(this.#sourceOf(course.program, code), signal);
    } catch {
      return verdictOf({ kind: "crashed" });
    }
  }

  #judgeBot(code: string, signal: AbortSignal): Promise<Verdict> {
    const mission = this.listed.mission as BotMission;
    const bot = new SandboxedCode(openSandbox(signal), code, ["default"]);
    return judge(mission, bot, async () => {
      const scene = await mission.perform(bot);
      if (!signal.aborted) this.staged.value = { scene };
    });
  }

  async #judgePart(source: string, signal: AbortSignal): Promise<Verdict> {
    const mission = this.listed.mission as PartMission;
    const code = new SandboxedCode(openSandbox(signal), source, mission.provides);
    void this.live?.run(source);
    this.play();

    const verdict = await judge(mission, code);
    // A check makes many calls, and only the last is the case on the board.
    const lastCall = code.printLog.move;
    const printed = verdict.printed.filter(({ move }) => move === 0 || move === lastCall);
    return { ...verdict, printed };
  }

  #conclude(verdict: Verdict, code: string): void {
    this.isRunning.value = false;
    this.verdict.value = verdict;
    this.showCase();
    if (hasPassed(verdict)) {
      this.file.change({ passed: code });
      playSound(WIN);
    }
    if (!verdict.problem || code !== this.file.code) return;

    const { line, title } = this.explain(verdict.problem);
    if (line) this.file.editor.mark({ line, reason: title.replaceAll("`", "") });
  }
}

function verdictOf(problem: Problem): Verdict {
  return { problem, warnings: [], printed: [] };
}
