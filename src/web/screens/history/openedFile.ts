/** A recording that the player picked or dropped. It is shown at `#/history/file`, and not kept. */
import { MAX_RECORDING_BYTES } from "../../../core/recording.ts";
import { textOf } from "../../kit/fileText.ts";

export const OPENED_FILE = "file";

let opened: File | undefined;

export function openRecordingFile([file]: File[]): void {
  opened = file;
  location.hash = `#/history/${OPENED_FILE}`;
}

/** Reads only enough of a huge file for it to be refused as too large, even as UTF-16. */
export async function openedRecording(): Promise<string | undefined> {
  return opened && textOf(opened.slice(0, 2 * MAX_RECORDING_BYTES + 4));
}
