/** The state of "Write a bot". The bot's code runs only when one of these methods is called. */

import { computed, signal } from "@preact/signals";
import { proxy, transfer } from "comlink";
import { Bot } from "lucide-preact";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import type { Game } from "../../../../core/game.ts";
import { type Challenge, challengeFrom } from "../../../../formats/challenge.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import { drawSeed } from "../../../../library.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { announce } from "../../../kit/announce.ts";
import { BackgroundWorker } from "../../../kit/backgroundWorker.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import type { LabGame, SetupPreset } from "../../../play/labGame.ts";
import type { ReplayView } from "../../../play/replayView.ts";
import { makeFromStarter, presetOf, taskFor } from "../class/tasks.ts";
import type { BotFile, Subject } from "./botFile.ts";
import { sampleView } from "./editor/suggestions.ts";
import { presentExample, withIdea } from "./example.ts";
import { BotDesk } from "./kept/botDesk.ts";
import { botStore, migrateReleasedBot } from "./kept/botStore.ts";
import { fileNameOf } from "./kept/fileNames.ts";
import type { KeptBot } from "./kept/keptBot.ts";
import { titleOf } from "./kept/titles.ts";
import {
  type KeptRival,
  keptEntrantIn,
  matchAgainst,
  mostSeatsOf,
  OWN,
  playedBy,
  testMatches,
} from "./labMatches.ts";
import type { Progress, RefereeApi, RunReport, RunRequest } from "./referee.worker.ts";
import { openSandbox } from "./sandbox/frame.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { describeProblem, markOf, markOfWarning } from "./wording.ts";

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
  /** The ids of other kept bots: one to watch and test against, and one for the player to take on. */
  readonly keptRival?: string | null;
  readonly duelRival?: string | null;
}

function spawnReferee(): Worker {
  return new Worker(new URL("./referee.worker.ts", import.meta.url), { type: "module" });
}

function botSubject(gameId: GameId, labGame: LabGame): Subject {
  const view = sampleView(games[gameId], labGame.presets()[0].setups[0]);
  return {
    gameId,
    shelf: botStore,
    Icon: Bot,
    example: () => presentExample(labGame, language.value),
    starter(author: string): KeptBot | undefined {
      const given = taskFor(gameId);
      return given && makeFromStarter(given.task, author);
    },
    vocabulary: () => ({ ...inLanguage(labGame.guide), language: language.value, view }),
  };
}

export class BotEditorState {
  readonly gameId: GameId;
  readonly game: Game;
  readonly labGame: LabGame;
  readonly replayView: ReplayView;
  readonly desk: BotDesk;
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
  readonly #presets = computed(() => {
    const presets = this.labGame.presets();
    const given = taskFor(this.gameId);
    if (!given) return presets;
    const name = inLanguage(pupilMessages).teachersSetup;
    return [presetOf(this.game, given.task.setup, presets, name), ...presets];
  });
  readonly #referee = new BackgroundWorker<RefereeApi>(spawnReferee);

  constructor(gameId: GameId, labGame: LabGame, replayView: ReplayView) {
    this.replayView = replayView;
    this.labGame = labGame;
    this.gameId = gameId;
    this.game = games[gameId];
    migrateReleasedBot(gameId);
    this.desk = new BotDesk(botSubject(gameId, labGame), {
      onRun: () => this.watch(),
      onSwitch: () => this.#forgetRuns(),
    });
  }

  /** The bot in the editor. */
  get file(): BotFile {
    return this.desk.file;
  }

  get keptRival(): KeptRival | undefined {
    return this.#rivalWithId(this.choices.value.keptRival);
  }

  /** Without one, the player takes on the bot in the editor. */
  get duelRival(): KeptRival | undefined {
    return this.#rivalWithId(this.choices.value.duelRival);
  }

  /** The rival chosen in Watch, or the first one if that was a kept bot which is gone. */
  get watchedEntrant(): number {
    const { rival } = this.choices.value;
    return rival === keptEntrantIn(this.game) && !this.keptRival ? 1 : rival;
  }

  /** A teacher's setup comes first, so it is chosen at the start. */
  get presets(): SetupPreset[] {
    return this.#presets.value;
  }

  get preset(): SetupPreset {
    const { presets } = this;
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

  watch(code = this.file.code, keptRival = this.keptRival): void {
    const rival = this.watchedEntrant === keptEntrantIn(this.game) ? keptRival : undefined;
    this.#run("watch", this.#requestOneMatch(code, this.choices.value.seed, rival));
  }

  /** Plays a match of the test again, with the code that was tested, to see what it prints. */
  review({ scheduled: { number, seats } }: PlayedMatch): void {
    const rival = seats.find(({ entrant }) => entrant !== OWN)?.entrant ?? 1;
    const tested = this.runs.value.test?.request;
    this.choices.value = { ...this.choices.value, number, rival };
    this.watch(tested?.code, tested?.keptRival);
  }

  /** The results stay for as long as nothing has changed, so that each lost match can be opened. */
  test(): void {
    const { gameId, keptRival } = this;
    const matches = testMatches(
      { game: this.game, setups: this.preset.setups, seed: this.choices.value.seed },
      this.testSize,
      this.preset.isBestSlow,
      keptRival !== undefined,
    );
    const request = { gameId, code: this.file.code, keptRival, matches, watched: false };

    if (this.runs.value.test?.covers(request)) this.show("test");
    else this.#run("test", request);
  }

  /** Solo, the bot goes first, on a seed that the player cannot have watched. */
  play(): void {
    this.stopPlaying();
    this.duelProblem.value = null;
    if (this.hasOpponents) this.#begin("play");
    else this.#run("play", this.#requestOneMatch(this.file.code, drawSeed(), this.duelRival));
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

  #rivalWithId(id: string | null | undefined): KeptRival | undefined {
    const bot = this.desk.others.find((each) => each.id === id);
    if (!bot) return undefined;

    const code = this.desk.codeOf(bot);
    return { id: bot.id, name: titleOf(bot), fileName: fileNameOf(bot.name, code), code };
  }

  /** In a solo game, a kept rival plays the match in the place of the bot in the editor. */
  #requestOneMatch(code: string, seed: number, keptRival: KeptRival | undefined): RunRequest {
    const source = { game: this.game, setups: this.preset.setups, seed };
    const rival = keptRival ? keptEntrantIn(this.game) : this.watchedEntrant;
    const match = matchAgainst(source, this.choices.value.number, rival);
    const matches = [keptRival && !this.hasOpponents ? playedBy(rival, match) : match];
    return { gameId: this.gameId, code, keptRival, matches, watched: true };
  }

  /** What one bot did must not stay on show beside another's code. */
  #forgetRuns(): void {
    this.#stopRuns();
    this.runs.value = {};
    this.duelProblem.value = null;
    this.pane.value = "guide";
    this.codeInFront.value = true;
  }

  #begin(activity: Activity): void {
    this.#stopRuns();
    this.file.editor.mark(null);
    this.show(activity);
  }

  #run(activity: Activity, request: RunRequest): void {
    this.#begin(activity);
    if (mostSeatsOf(OWN, request.matches) > 0) this.file.keepRun(request.code);
    const run = new BotRun(request, this.#referee, ({ problem, warnings: [warning] }) => {
      if (problem) this.markProblem(problem, request.code);
      else if (warning && request.code === this.file.code)
        this.file.editor.mark(markOfWarning(warning));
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

/** Some matches of the player's bot, played off the page's thread with a sandbox for each written bot. */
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
    const rivalSeats = mostSeatsOf(keptEntrantIn(games[request.gameId]), request.matches);
    const forRival = Array.from({ length: rivalSeats }, () => openSandbox(this.#abort.signal));
    const onProgress = proxy((progress: Progress) => {
      this.progress.value = progress;
    });

    referee
      .run(
        (api) =>
          api.run(request, transfer(sandbox, [sandbox]), onProgress, transfer(forRival, forRival)),
        this.#abort.signal,
      )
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
