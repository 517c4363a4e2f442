/**
 * What a page and the service worker say to each other. The two may come from different builds, so
 * a message never changes its meaning.
 */

export type Question =
  /** To the active worker: "I run this entry script. Is my build the stored one?" */
  | { readonly type: "check"; readonly script: string }
  /** To a waiting worker: the player accepted the new version. */
  | { readonly type: "takeOver" };

/** The answer to `check`: the page's own build is stored for offline use, or another one is. */
export type BuildStatus = "stored" | "replaced";

/** What the build writes into the service worker. Paths start from the site's folder. */
export interface Build {
  /** A hash of every file. */
  readonly version: string;
  readonly entryScript: string;
  readonly files: readonly string[];
}
