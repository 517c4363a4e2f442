/** What differs in `recreio.html`, the whole arcade in one file. `scripts/singleFile.ts` builds it. */

/** It has no server, no service worker, and no address that would open on another device. */
export const IS_SINGLE_FILE = import.meta.env.MODE === "single-file";

/** The site's other pages, by their paths. Only the single file has this. */
declare const FRAME_PAGES: Readonly<Record<string, string>>;

/** Shows one of the site's other pages, such as `run.html`, in a frame. */
export function loadInFrame(frame: HTMLIFrameElement, path: string): void {
  if (IS_SINGLE_FILE) frame.srcdoc = FRAME_PAGES[path];
  else frame.src = path;
}
