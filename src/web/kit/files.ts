/** Files in and out of the page. */

import { useState } from "preact/hooks";
import { useWindowEvents } from "./input/useWindowEvents.ts";

/** Some browsers fetch a download well after the click. */
const KEEP_DOWNLOAD_MS = 60_000;
const UNFIT_FOR_A_FILE_NAME = /[\\/:*?"<>|]/g;

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  // As plain text, phones would add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name.replace(UNFIT_FOR_A_FILE_NAME, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

/** Offers every file: phones grey out an extension that they do not know, even when asked for it. */
export function pickFiles(onPicked: (files: File[]) => void, multiple = true): void {
  pick(onPicked, { multiple });
}

/** Gives every file in a folder, each with its `webkitRelativePath`. */
export function pickFolder(onPicked: (files: File[]) => void): void {
  pick(onPicked, { webkitdirectory: true });
}

function pick(onPicked: (files: File[]) => void, settings: object): void {
  const input = document.createElement("input");
  Object.assign(input, settings);
  input.type = "file";
  input.hidden = true;
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    input.remove();
    if (input.files?.length) onPicked([...input.files]);
  });
  // Safari can lose the choice of an input that is not in the page.
  document.body.append(input);
  input.click();
}

/** Takes files dropped anywhere on the page. True while some are held over it. */
export function useFileDrop(onDropped: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);

  useWindowEvents(["dragover", "dragleave", "drop"], (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");

    const files = [...event.dataTransfer.files];
    if (event.type === "drop" && files.length > 0) onDropped(files);
  });

  return hovering;
}
