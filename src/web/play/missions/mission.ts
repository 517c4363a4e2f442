/** What a game gives to the missions. Missions and their checks are data, which Node can run. */
import type { VNode } from "preact";
import type { GameId } from "../../../games/registry.ts";
import type { Dictionary } from "../../../messages/language.ts";

/** A paragraph, in which what stands between backticks is code, or a block of code. */
export type Paragraph = string | { readonly code: string };

export interface MissionTexts {
  readonly title: string;
  /** Two sentences. */
  readonly goal: string;
  /** The one new idea, with a tiny example. */
  readonly idea: readonly Paragraph[];
  /** Three, each more specific than the last. */
  readonly hints: readonly string[];
  readonly starter: string;
  readonly solution: string;
}

/** The pupil's code, as a check sees it. If that code fails, both methods throw a `CodeError`. */
export interface PupilCode {
  /** Runs the file afresh, with `Math.random` drawing from `seed`. A check gets it loaded with 1. */
  load(seed?: number): Promise<void>;
  /**
   * Plain data goes in and out, as copies; `undefined` and `NaN` come out as they are. The name
   * "default" calls a bot, which also gets its `random`.
   */
  call(name: string, ...args: unknown[]): Promise<unknown>;
}

/**
 * The pupil's code threw, hung or lacks the function. The screen explains that by itself, so a
 * check catches this only to show the case in which it happened.
 */
export class CodeError extends Error {}

/** What stands between backticks is code. */
export interface FailureTexts {
  /** The case, as a sentence. */
  readonly asked: string;
  readonly expected: string;
  readonly got: string;
  /** A pointed sentence, for a usual mistake. */
  readonly advice?: string;
}

/** The first case that the pupil's code got wrong. */
export interface Failure<Scene = unknown> {
  readonly scene: Scene;
  readonly texts: Dictionary<FailureTexts>;
}

export interface Mission<Scene = unknown> {
  /** Short and in English. Links and stored progress hold it, so it never changes. */
  readonly id: string;
  readonly texts: Dictionary<MissionTexts>;
  /** The lesson that it points to, and the title of a topic there. */
  readonly lesson: { readonly game: GameId; readonly topic: Dictionary<string> };
  /** Judges behaviour on several cases, by the real rules. `null` is a pass. */
  check(code: PupilCode): Promise<Failure<Scene> | null>;
}

/** Track 1. The pupil's code is a whole bot file. A scene may hold many steps, for the board to act out. */
export interface BotMission<Scene = unknown> extends Mission<Scene> {
  /** What the board shows before the first run. */
  opening(): Scene;
  /** Plays the staged board. It runs before the check, whose failing case then takes its place. */
  perform(code: PupilCode): Promise<Scene>;
  /** Once it passes, the pupil is offered to keep the code as a named bot of this game. */
  readonly keepAsBotOf?: GameId;
}

/** Track 2. The pupil's code is one part of a program: plain functions, with no `export`. */
export interface PartMission<Scene = unknown> extends Mission<Scene> {
  /** The names that it must declare. The other parts, the main part and checks see only these. */
  readonly provides: readonly string[];
}

/** A change to try in "Make it yours". */
export interface Twist {
  readonly title: string;
  /** What the game does after it. */
  readonly goal: string;
  /** Where to look and what to change, each more specific than the last. */
  readonly hints: readonly string[];
}

/** A whole game in plain JavaScript, which runs in the sandbox. `program.ts` puts it together. */
export interface Program<Scene = unknown> {
  /** Constants and helpers that every part may use. It runs first. */
  readonly given?: Dictionary<string>;
  /** Its parts, in the order in which they are learnt and run. */
  readonly missions: readonly PartMission<Scene>[];
  /** Runs last. It exports `start(seed)` and `act(input)`, and each returns a scene. */
  readonly main: Dictionary<string>;
  /** Exported functions that only checks call, to see what a call cannot, such as a changed list. */
  readonly probes?: string;
  readonly twists: Dictionary<readonly Twist[]>;
  /** Makes a bounded scene out of whatever the sandbox sent. It never throws. */
  readScene(sent: unknown): Scene;
}

/**
 * A board fills the width that it is given, and must fit the height too: its parent is a size
 * container (`cqw`, `cqh`), about 330 by 260 pixels on a phone.
 */
export interface BoardProps<Scene = unknown> {
  /** Each run gives a new object. */
  readonly scene: Scene;
  /** Hands a click, a key or a tick to the program's `act`. The board keeps its own clock. */
  readonly send: (input: unknown) => void;
  /** A program is running. If not, as when a failed case is shown, `send` does nothing. */
  readonly isLive: boolean;
  /** The focus is on the board. At other times the keys belong to the editor and the page. */
  readonly takesKeys: boolean;
}

export interface BotCourse<Scene = unknown> {
  readonly track: 1;
  readonly missions: readonly BotMission<Scene>[];
  Board(props: BoardProps<Scene>): VNode;
}

export interface GameCourse<Scene = unknown> {
  readonly track: 2;
  readonly program: Program<Scene>;
  Board(props: BoardProps<Scene>): VNode;
}

/** Missions that share a board. A track lists its courses in the order of the games' registry. */
export type Course = BotCourse | GameCourse;
