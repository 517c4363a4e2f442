import type { FunctionComponent } from "preact";
import type { DailyPuzzles } from "../../core/daily.ts";
import type { DailyTexts } from "../../messages/dailyTexts.ts";
import type { BackupPart } from "./backupPart.ts";
import type { Summary } from "./history/summary.ts";
import type { LabGame } from "./labGame.ts";
import type { ReplayView } from "./replayView.ts";
import type { WebGame } from "./webGame.ts";

/** `argument` is what follows the route's own path: the `DATA` of `#/replay/DATA`. */
export type ScreenLoader = (argument: string) => Promise<FunctionComponent>;

/** Typed as a method, so that a game's own type of setup fits. */
export type SetupNamer = { name(setup: unknown, match: Summary): string }["name"];

/**
 * A game's line in the page's registry. The home page loads every entry, so an entry imports no
 * rules: each loader fetches a separate download when it is needed.
 */
export interface GameEntry {
  /** The picture on the home page. */
  readonly Art: FunctionComponent;
  /** The number on its card: a score, or what its introduction calls `earned`. Without it, wins. */
  readonly best?: () => number | null;
  readonly load: () => Promise<WebGame>;
  /** What "Write a bot" needs. */
  readonly loadLab: () => Promise<LabGame>;
  readonly loadReplayView: () => Promise<ReplayView>;
  /** Its "Under the hood" page in the lab. */
  readonly loadLesson: ScreenLoader;
  /** For a game that has a puzzle each day. */
  readonly loadDaily?: () => Promise<{ puzzles: DailyPuzzles; texts: DailyTexts }>;
  /** What it stores besides its options, matches and records, for backups. */
  readonly loadBackupParts?: () => Promise<readonly BackupPart[]>;
  /** For a game whose setups have names of their own, such as levels: the names in the history. */
  readonly loadSetupNamer?: () => Promise<SetupNamer>;
  /** Further screens, by path. A path that ends in `/*` takes an argument. */
  readonly routes?: Readonly<Record<string, ScreenLoader>>;
  /** If this key is stored, the home page offers to continue, even between two matches. */
  readonly resumeKey?: string;
  /** Its own stored keys that hold what the player earned or made. */
  readonly valuableKeys?: readonly string[];
}
