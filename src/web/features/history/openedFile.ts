/** A recording that the player picked or dropped. It is shown at `#/history/file`, and not kept. */
import { MAX_RECORDING_BYTES } from "../../../core/recording.ts";
import { looksLikeBackup } from "../../../formats/backup.ts";
import { textOf } from "../../kit/fileText.ts";

export const OPENED_FILE = "file";

let opened: File | undefined;

export function openRecordingFile(file: File): void {
  opened = file;
  location.hash = `#/history/${OPENED_FILE}`;
}

/** Reads only enough of a huge file for it to be refused as too large, even as UTF-16. */
function startOf(file: File): Promise<string> {
  return textOf(file.slice(0, 2 * MAX_RECORDING_BYTES + 4));
}

export async function openedRecording(): Promise<string | undefined> {
  return opened && startOf(opened);
}

/** What cannot be read, such as a folder, is none. */
export function isBackupFile(file: File): Promise<boolean> {
  return startOf(file).then(looksLikeBackup, () => false);
}
