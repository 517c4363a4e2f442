/** The files that a teacher picks or drops, each with its path. */
import { useState } from "preact/hooks";
import { isClutter } from "../../../../../arena/botFiles.ts";
import { useWindowEvents } from "../../../../kit/input/useWindowEvents.ts";
import { type GivenFile, MOST_FILES } from "./unpack.ts";

export function givenFileOf(file: File, path = file.webkitRelativePath || file.name): GivenFile {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** Adds the files at or under `entry` to `found`, and stops just past the limit. */
async function walk(entry: FileSystemEntry, found: GivenFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (found.length > MOST_FILES) return;

  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push(givenFileOf(file, path));
    } else if (!isClutter(path)) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      // A reader gives a hundred entries at a time, and none at the end.
      const readMore = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let some = await readMore(); some.length > 0; some = await readMore()) {
        for (const inner of some) await walk(inner, found);
      }
    }
  } catch (error) {
    found.push({ path, size: 0, read: () => Promise.reject(error) });
  }
}

async function filesDroppedIn({ items }: DataTransfer): Promise<GivenFile[]> {
  // The items can be read only until the first `await`.
  const dropped = [...items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
  }));
  const found: GivenFile[] = [];
  for (const { file, entry } of dropped) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push(givenFileOf(file));
  }
  return found;
}

/** Whatever else is dropped on the page is taken for bots. */
export function isTournamentDrop(files: ArrayLike<File>): boolean {
  return files.length === 1 && /\.json$/i.test(files[0].name);
}

/** Takes files and folders dropped anywhere on the page. True while some are held over it. */
export function useFolderDrop(onDropped: (files: Promise<GivenFile[]>) => void): boolean {
  const [isHovering, setIsHovering] = useState(false);

  useWindowEvents(["dragover", "dragleave", "drop"], (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsHovering(event.type === "dragover");
    if (event.type !== "drop" || isTournamentDrop(event.dataTransfer.files)) return;
    onDropped(filesDroppedIn(event.dataTransfer));
  });
  return isHovering;
}
