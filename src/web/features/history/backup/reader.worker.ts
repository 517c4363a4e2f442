/** Checking a backup replays every match in it, which must not freeze the page. */
import { expose } from "comlink";
import { GameError, type Refusal, refusalOf } from "../../../../core/errors.ts";
import {
  type Backup,
  checkBackupSize,
  matchesIn,
  parseBackup,
} from "../../../../formats/backup.ts";
import { textOf } from "../../../kit/fileText.ts";
import { type Filed, summaryOf } from "../../../play/history/summary.ts";

interface Contents {
  readonly entries: Backup["entries"];
  readonly matches: readonly Filed[];
}

/** An error loses its class on the way out of a worker, so it travels as data. */
export type Reading = Contents | Refusal;

async function read(file: File): Promise<Reading> {
  try {
    checkBackupSize(file.size);
    const backup = parseBackup(await textOf(file));
    const matches = matchesIn(backup, (match, recording) => {
      const summary = summaryOf(match);
      return summary && { summary, recording };
    });
    return { entries: backup.entries, matches };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return refusalOf(error);
  }
}

const api = { read };
export type ReaderApi = typeof api;
expose(api);
