/** The state of "Write a bot". The bot's code runs only when one of these methods is called. */

import { signal } from "@preact/signals";
import { proxy, transfer } from "comlink";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import type { Game } from "../../../../core/game.ts";
import { type Challenge, challengeFrom } from "../../../../formats/challenge.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import { drawSeed } from "../../../../library.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { announce } from "../../../kit/announce.ts";
import { BackgroundWorker } from "../../../kit/backgroundWorker.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { LabGame, SetupPreset } from "../../../play/labGame.ts";
import type { ReplayView } from "../../../play/replayView.ts";
import { BotFile } from "./botFile.ts";
import { withIdea } from "./example.ts";
import { matchAgainst, OWN, testMatches } from "./labMatches.ts";
import type { Progress, RefereeApi, RunReport, RunRequest } from "./referee.worker.ts";
import { openSandbox } from "./sandbox/frame.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { describeProblem, markOf } from "./wording.ts";

const [FEW, MANY, MOST] = [20, 100, 500];
export const TEST_SIZES = [FEW, MANY, MOST];

type Activity = "watch" | "test" | "play";
export type Pane = "guide" | Activity;

interface Choices {
  /** An index among the game's presets. */
  readonly preset: number;
  /** All matches follow from it, as from the arena's `--seed`. */
  readonly seed: number;
  /** `null` leaves it to the preset. */
  readonly testSize: number | null;
  /** The match to watch, and the entrant that takes the other seats. */
  readonly number: number;
  readonly rival: number;
}

function spawnReferee(): Worker {
  return new Worker(new URL("./referee.worker.ts", import.meta.url), { type: "module" });
}

export class BotEditorState {
  readonly gameId: GameId;
  readonly game: Game;
  readonly labGame: LabGame;
  readonly replayView: ReplayView;
  readonly file: BotFile;
  readonly pane = signal<Pane>("guide");
  /** On a narrow screen, the code and the pane take turns. */
  readonly codeInFront = signal(true);
  readonly choices = signal<Choices>({ preset: 0, seed: 1, testSize: null, number: 1, rival: 1 });
  readonly runs = signal<Partial<Record<Activity, BotRun>>>({});
  /** The view of the position being watched. */
  readonly watchedView = signal<unknown>(null);
  /** True while the player is playing against the bot. */
  readonly playing = signal(false);
  readonly duelProblem = signal<Problem | null>(null);
  readonly #referee = new BackgroundWorker<RefereeApi>(spawnReferee);

  constructor(gameId: GameId, labGame: LabGame, replayView: ReplayView) {
    this.replayView = replayView;
    this.labGame = labGame;
    this.gameId = gameId;
    this.game = games[gameId];
    this.file = new BotFile(gameId, labGame, () => this.watch());
  }

  get preset(): SetupPreset {
    const presets = this.labGame.presets();
    return presets[this.choices.value.preset] ?? presets[0];
  }

  get setup(): unknown {
    const { setups } = this.preset;
    return this.game.parseSetup(setups[(this.choices.value.number - 1) % setups.length]);
  }

  get testSize(): number {
    const { levelTitles, isQuick } = this.preset;
    return levelTitles?.length ?? this.choices.value.testSize ?? (isQuick ? MANY : FEW);
  }

  /** True if the matches are drawn from seeds, and false if they are a list of levels. */
  get isSample(): boolean {
    return !this.preset.levelTitles;
  }

  get hasOpponents(): boolean {
    return this.game.seats(this.setup).length > 1;
  }

  /** The score that the bot has set the player, in a solo game. */
  get challenge(): Challenge | null {
    const recording = this.runs.value.play?.report?.recording;
    return recording ? challengeFrom(loadMatch(recording)) : null;
  }

  show(pane: Pane): void {
    this.pane.value = pane;
    this.codeInFront.value = false;
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
    if ("preset" in changes) this.watchedView.value = null;

    this.runAgain();
  }

  /** Runs the open pane with the present code and choices. */
  runAgain(): void {
    const pane = this.pane.value;
    if (pane !== "guide") this[pane]();
  }

  watch(code = this.file.code): void {
    this.#run("watch", this.#requestOneMatch(code, this.choices.value.seed));
  }

  /** Plays a match of the test again, with the code that was tested, to see what it prints. */
  review({ scheduled: { number, seats } }: PlayedMatch): void {
    const { rival } = this.choices.value;
    const met = seats.find(({ entrant }) => entrant !== OWN)?.entrant ?? rival;
    this.choices.value = { ...this.choices.value, number, rival: met };
    this.watch(this.runs.value.test?.request.code);
  }

  /** The results stay for as long as nothing has changed, so that each lost match can be opened. */
  test(): void {
    const matches = testMatches(
      { game: this.game, setups: this.preset.setups, seed: this.choices.value.seed },
      this.testSize,
      this.preset.isBestSlow,
    );
    const request = { gameId: this.gameId, code: this.file.code, matches, watched: false };

    if (this.runs.value.test?.covers(request)) this.show("test");
    else this.#run("test", request);
  }

  /** Solo, the bot goes first, on a seed that the player cannot have watched. */
  play(): void {
    this.stopPlaying();
    this.duelProblem.value = null;
    if (this.hasOpponents) this.#begin("play");
    else this.#run("play", this.#requestOneMatch(this.file.code, drawSeed()));
  }

  startPlaying(): void {
    this.duelProblem.value = null;
    this.playing.value = true;
  }

  stopPlaying(): void {
    this.playing.value = false;
  }

  /** Marks the line at fault, unless the code has changed since. */
  markProblem(problem: Problem, code: string): void {
    announce(describeProblem(problem));
    if (code === this.file.code) this.file.editor.mark(markOf(problem));
  }

  /** Makes the guide's first change, as one step to undo, and shows it. */
  takeIdea(): void {
    const change = withIdea(this.labGame, this.file.code);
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
    this.#stopRuns();
    this.#referee.stop();
    this.file.close();
  }

  #requestOneMatch(code: string, seed: number): RunRequest {
    const { number, rival } = this.choices.value;
    const matches = [
      matchAgainst({ game: this.game, setups: this.preset.setups, seed }, number, rival),
    ];
    return { gameId: this.gameId, code, matches, watched: true };
  }

  #begin(activity: Activity): void {
    this.#stopRuns();
    this.file.editor.mark(null);
    this.show(activity);
  }

  #run(activity: Activity, request: RunRequest): void {
    this.#begin(activity);
    const run = new BotRun(request, this.#referee, ({ problem }) => {
      if (problem) this.markProblem(problem, request.code);
    });
    this.runs.value = { ...this.runs.value, [activity]: run };
  }

  #stopRuns(): void {
    for (const run of Object.values(this.runs.value)) run.stop();
  }
}

export function reportSandboxFailure(error: unknown): void {
  console.error(error);
  showNotice(() => inLanguage(botMessages).sandboxFailed);
}

/** Some matches of the player's bot, played off the page's thread in a sandbox of their own. */
export class BotRun {
  readonly request: RunRequest;
  readonly progress = signal<Progress>({ matches: 0, moves: 0 });
  readonly status = signal<"running" | "stopped" | RunReport>("running");
  readonly #abort = new AbortController();

  constructor(
    request: RunRequest,
    referee: BackgroundWorker<RefereeApi>,
    onDone: (report: RunReport) => void,
  ) {
    this.request = request;
    const sandbox = openSandbox(this.#abort.signal);
    const onProgress = proxy((progress: Progress) => {
      this.progress.value = progress;
    });

    referee
      .run((api) => api.run(request, transfer(sandbox, [sandbox]), onProgress), this.#abort.signal)
      .then((report) => {
        this.status.value = report;
        onDone(report);
      }, reportSandboxFailure)
      .finally(() => this.stop());
  }

  get report(): RunReport | null {
    const status = this.status.value;
    return typeof status === "string" ? null : status;
  }

  /** True if this run is for the same request, and is still running or has finished it. */
  covers(request: RunRequest): boolean {
    const isWhole = this.report?.results.length === request.matches.length;
    if (!isWhole && this.status.value !== "running") return false;
    return JSON.stringify(request) === JSON.stringify(this.request);
  }

  stop(): void {
    this.#abort.abort();
    if (this.status.value === "running") this.status.value = "stopped";
  }
}
