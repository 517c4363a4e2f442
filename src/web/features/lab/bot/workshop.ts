/** All that "Write a bot" remembers while it is open. Code runs only when one of its methods is called. */
import { signal } from "@preact/signals";
import type { ScheduledMatch } from "../../../../arena/schedule.ts";
import type { Game } from "../../../../core/game.ts";
import { type Challenge, challengeFrom } from "../../../../formats/challenge.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import { drawSeed } from "../../../../library.ts";
import { announce } from "../../../kit/announce.ts";
import { BackgroundWorker } from "../../../kit/backgroundWorker.ts";
import { BotFile } from "./botFile.ts";
import { matchAgainst, OWN, testMatches } from "./bouts.ts";
import { type Course, coursesOf } from "./courses.ts";
import { withIdea } from "./firstIdeas.ts";
import { Job } from "./job.ts";
import type { Order, RefereeApi } from "./referee.worker.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { describeProblem, markOf } from "./wording.ts";

type Activity = "watch" | "test" | "play";
export type Pane = "guide" | Activity;

interface Choices {
  /** An index among the game's courses. */
  readonly course: number;
  /** All matches follow from it, as from the arena's `--seed`. */
  readonly seed: number;
  /** `null` leaves it to the course. */
  readonly testSize: number | null;
  /** The match to watch, and in a duel the entrant that it is against. */
  readonly number: number;
  readonly rival: number;
}

function spawnReferee(): Worker {
  return new Worker(new URL("./referee.worker.ts", import.meta.url), { type: "module" });
}

export class Workshop {
  readonly gameId: GameId;
  readonly game: Game;
  readonly file: BotFile;
  readonly pane = signal<Pane>("guide");
  /** On a narrow screen, the code and the pane take turns. */
  readonly codeInFront = signal(true);
  readonly choices = signal<Choices>({ course: 0, seed: 1, testSize: null, number: 1, rival: 1 });
  readonly jobs = signal<Partial<Record<Activity, Job>>>({});
  /** The view of the position being watched. */
  readonly watchedView = signal<unknown>(null);
  /** True while the game's own screen has the page. */
  readonly playing = signal(false);
  readonly duelProblem = signal<Problem | null>(null);
  readonly #referee = new BackgroundWorker<RefereeApi>(spawnReferee);

  constructor(gameId: GameId) {
    this.gameId = gameId;
    this.game = games[gameId];
    this.file = new BotFile(gameId, () => this.watch());
  }

  get course(): Course {
    const courses = coursesOf[this.gameId]();
    return courses[this.choices.value.course] ?? courses[0];
  }

  get setup(): unknown {
    const { setups } = this.course;
    return setups[(this.choices.value.number - 1) % setups.length];
  }

  get testSize(): number {
    return this.choices.value.testSize ?? this.course.testSize;
  }

  /** Whether matches are drawn from seeds. In Caper they are all the levels of a series. */
  get isSample(): boolean {
    return !this.course.levelTitles;
  }

  get hasOpponents(): boolean {
    return this.game.seats(this.setup).length > 1;
  }

  /** The score that the bot has set the player, in a solo game. */
  get challenge(): Challenge | null {
    const recording = this.jobs.value.play?.report?.recording;
    return recording ? challengeFrom(loadMatch(recording)) : null;
  }

  show(pane: Pane): void {
    this.pane.value = pane;
    this.codeInFront.value = false;
  }

  /** What is on show is done again, as now chosen. */
  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
    if ("course" in changes) this.watchedView.value = null;

    const pane = this.pane.value;
    if (pane !== "guide") this[pane]();
  }

  watch(code = this.file.code): void {
    this.#run("watch", this.#orderOfOne(code, this.choices.value.seed));
  }

  /** Plays a match of the test again, with the code that was tested, to see what it prints. */
  review({ code }: Order, { number, seats }: ScheduledMatch): void {
    const { rival } = this.choices.value;
    const met = seats.find(({ entrant }) => entrant !== OWN)?.entrant ?? rival;
    this.choices.value = { ...this.choices.value, number, rival: met };
    this.watch(code);
  }

  /** The results stay for as long as nothing has changed, so that each lost match can be opened. */
  test(): void {
    const bouts = testMatches(
      { game: this.game, setups: this.course.setups, seed: this.choices.value.seed },
      this.testSize,
    );
    const order = { gameId: this.gameId, code: this.file.code, bouts, watched: false };

    if (this.jobs.value.test?.answers(order)) this.show("test");
    else this.#run("test", order);
  }

  /** Solo, the bot goes first, on a seed that the player cannot have watched. */
  play(): void {
    this.stopPlaying();
    this.duelProblem.value = null;
    if (this.hasOpponents) this.#begin("play");
    else this.#run("play", this.#orderOfOne(this.file.code, drawSeed()));
  }

  startPlaying(): void {
    this.duelProblem.value = null;
    this.playing.value = true;
  }

  stopPlaying(): void {
    this.playing.value = false;
  }

  /** Marks the line at fault, unless the code has changed since. */
  point(problem: Problem, code: string): void {
    announce(describeProblem(problem));
    if (code === this.file.code) this.file.editor.mark(markOf(problem));
  }

  /** Shows the change that it made, which is one step to undo. */
  takeIdea(): void {
    const change = withIdea(this.gameId, this.file.code);
    if (!change) return;

    this.file.editor.replace(change.code);
    this.goToLine(change.lastLine);
  }

  goToLine(line: number): void {
    this.codeInFront.value = true;
    // A hidden editor cannot take the focus.
    requestAnimationFrame(() => this.file.editor.goTo(line));
  }

  close(): void {
    this.#stopJobs();
    this.#referee.stop();
    this.file.close();
  }

  #orderOfOne(code: string, seed: number): Order {
    const { number, rival } = this.choices.value;
    const bouts = [
      matchAgainst({ game: this.game, setups: this.course.setups, seed }, number, rival),
    ];
    return { gameId: this.gameId, code, bouts, watched: true };
  }

  #begin(activity: Activity): void {
    this.#stopJobs();
    this.file.editor.mark(null);
    this.show(activity);
  }

  #run(activity: Activity, order: Order): void {
    this.#begin(activity);
    const job = new Job(order, this.#referee, ({ problem }) => {
      if (problem) this.point(problem, order.code);
    });
    this.jobs.value = { ...this.jobs.value, [activity]: job };
  }

  #stopJobs(): void {
    for (const job of Object.values(this.jobs.value)) job.stop();
  }
}
