/** A bot's code with the aids written into it: what `addAids` makes and a `Watcher` follows. */
import type { Slip } from "./slip.ts";

/** What the code calls its `Watcher`, and the global from which it takes it as it loads. */
export const WATCHER = "$recreio$";
export const WATCHER_GLOBAL = `${WATCHER}watcher`;
/** Stands where the code imports "recreio". Whoever runs it puts the library's address there. */
export const LIBRARY_MARK = `${WATCHER}library`;

/** The fields that a pattern such as `{ setup: { width } }` takes, each with those inside it. */
export type Shape = readonly (readonly [field: string, inside: Shape])[];

/** A place in the code. The rewritten code names it by its index. */
export interface Site {
  readonly line: number;
  readonly subject?: string;
  readonly name?: string;
  readonly shape?: Shape;
  /** A loop that only an error can end. */
  readonly isStuck?: boolean;
  /** The slip that it is, where the text of the code already tells. */
  readonly kind?: Slip["kind"];
}

export interface AidedProgram {
  readonly code: string;
  readonly sites: readonly Site[];
  /** What is worth a warning before the code even runs. */
  readonly likelySlips: readonly Slip[];
  /** Every name that the code declares. */
  readonly names: readonly string[];
  /** The names that it takes from the library. */
  readonly imports: readonly { readonly name: string; readonly line: number }[];
  /** Its first import of anything but the library. */
  readonly foreignImport: { readonly name: string; readonly line: number } | null;
}
