/** Someone's own version of a game. It runs in the sandbox alone, and no result of it is kept. */
import { signal } from "@preact/signals";
import { language } from "../../../../kit/settings.ts";
import type { GameCourse } from "../../../../play/missions/mission.ts";
import type { Explanation } from "../../bot/explanation.ts";
import { LiveProgram } from "../liveProgram.ts";
import { explainMissionProblem } from "../missionProblem.ts";

export class OwnGame {
  readonly course: GameCourse;
  readonly live: LiveProgram;
  /** The code that was last run, or `null` while the game waits for a press. */
  readonly code = signal<string | null>(null);

  constructor(course: GameCourse) {
    this.course = course;
    this.live = new LiveProgram(course.program);
  }

  /** Of the last error in this game, if it has had one. */
  get explanation(): Explanation | null {
    const problem = this.live.problem.value;
    const code = this.code.value;
    return problem && code !== null ? explainMissionProblem(problem, code, language.value) : null;
  }

  run(code: string): void {
    void this.live.run(code);
    this.code.value = code;
  }

  stop(): void {
    this.live.stop();
    this.live.printed.value = [];
    this.code.value = null;
  }
}
