/** What a game gives to the lab's "Write a bot". */
import type { BotGuide } from "../../messages/lab/botGuide.ts";
import type { Dictionary } from "../../messages/language.ts";
import type { StageGrid } from "./labCells.ts";
import type { Course } from "./missions/mission.ts";

/** A bot or a level, as `recreio arena` is given it: a name that it knows, or a file. */
export interface ArenaWord {
  readonly name: string;
  readonly fileText?: string;
}

/** A kind of match that a bot can be tried on. */
export interface SetupPreset {
  /** Shown before the game's own description of the setup. */
  readonly name?: string;
  /** One setup, or one for each level. Defaults may be left out. */
  readonly setups: readonly object[];
  /** Set where the setups are levels. A test then plays each of them once. */
  readonly levelTitles?: readonly string[];
  /** The same levels, for the command that repeats a test. */
  readonly levelWords?: readonly ArenaWord[];
  /** A hundred matches take only seconds, so a test plays more of them. */
  readonly isQuick?: boolean;
  /** `best` thinks for long, so a test plays fewer matches against it. */
  readonly isBestSlow?: boolean;
}

export interface LabGame {
  /** The text of its bot in `examples/`. */
  readonly example: string;
  readonly guide: Dictionary<BotGuide>;
  /** The first is chosen at the start, so it should be the quickest to test. */
  presets(): SetupPreset[];
  /** The setup that a class's tournament starts with, where that is not the first preset's. */
  classSetup?(): object;
  /** The grids of cells that its replay's stage draws for this view. */
  grids(view: unknown): StageGrid[];
  /** Its missions, as a separate download. */
  loadMissions?(): Promise<readonly Course[]>;
}
