import type { Remote } from "comlink";
import { Download, Upload } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { errorOf, GameError } from "../../../../core/errors.ts";
import type { ArcadeGame } from "../../../../core/game.ts";
import { formatBackup } from "../../../../formats/backup.ts";
import { games } from "../../../../games/registry.ts";
import { describeError } from "../../../../messages/errors.ts";
import { historyMessages } from "../../../../messages/history.ts";
import { gameScreens } from "../../../games/registry.ts";
import { pickFiles, saveFile } from "../../../kit/files.ts";
import { inLanguage, language, settings } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { useWorker } from "../../../kit/useWorker.ts";
import {
  type BackupPart,
  checkEntries,
  entriesToBackUp,
  mergedPart,
  replacedPart,
} from "../../../play/backupPart.ts";
import { choicesOf } from "../../../play/choices.ts";
import { addToHistory, allRecordings } from "../../../play/history/history.ts";
import { records } from "../../../play/records.ts";
import { dailyBackupPart } from "../../daily/progress.ts";
import { botBackupParts } from "../../lab/bot/kept/botStore.ts";
import { gameStore } from "../../lab/missions/own/gameStore.ts";
import { missionsBackupPart } from "../../lab/missions/progress.ts";
import { mergeRecords } from "./mergeRecords.ts";
import type { ReaderApi, Reading } from "./reader.worker.ts";

/** What a backup holds besides the history, and how each part is checked and merged. */
async function loadParts(): Promise<BackupPart[]> {
  const loading = Object.values(gameScreens).map((entry) => entry.loadBackupParts?.() ?? []);
  return [
    replacedPart(settings),
    mergedPart(records, mergeRecords),
    ...Object.values<ArcadeGame>(games).map((game) => replacedPart(choicesOf(game))),
    dailyBackupPart,
    ...botBackupParts,
    missionsBackupPart,
    gameStore.backupPart,
    ...(await Promise.all(loading)).flat(),
  ];
}

/** A function, as an import may change the language. */
type Report = () => string;

function spawnReader(): Worker {
  return new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
}

export async function exportBackup(): Promise<Report> {
  const { recordings, isWhole } = await allRecordings();
  const day = new Date().toISOString().slice(0, "yyyy-mm-dd".length);
  saveFile(
    `recreio-${day}.json`,
    formatBackup({ entries: entriesToBackUp(await loadParts()), history: recordings }),
  );
  return () =>
    inLanguage(historyMessages)[isWhole ? "exported" : "exportedPartly"](recordings.length);
}

/** All is checked before anything changes, and the history goes in whole or not at all. */
async function importBackup(reading: Reading): Promise<Report> {
  if ("code" in reading) throw errorOf(reading);
  const parts = await loadParts();
  const merges = checkEntries(parts, reading.entries);
  const newMatches = await addToHistory(reading.matches);

  const countLevels = (): number =>
    parts.reduce((sum, part) => sum + (part.countLevels?.() ?? 0), 0);
  const levelsBefore = countLevels();
  for (const merge of merges) merge(newMatches);
  const newLevels = countLevels() - levelsBefore;
  return () => inLanguage(historyMessages).imported(newMatches.length, newLevels);
}

function reportOf(error: unknown): Report {
  return () => {
    const text = inLanguage(historyMessages);
    const cause = error instanceof GameError ? describeError(error, language.value) : text.noRoom;
    return `${cause} ${text.nothingChanged}`;
  };
}

interface BackupSectionProps {
  readonly boxRef: RefObject<HTMLElement | null>;
  /** How many matches the history holds. */
  readonly matchCount: number;
  /** The backup that is being imported. */
  readonly file: File | null;
  readonly setFile: (file: File | null) => void;
}

export function BackupSection({ boxRef, matchCount, file, setFile }: BackupSectionProps): VNode {
  const text = inLanguage(historyMessages);
  const [report, setReport] = useState<Report | null>(null);
  const reading = useWorker(spawnReader, file, async (reader: Remote<ReaderApi>, picked) =>
    reader.read(picked),
  );

  async function tell(work: Promise<Report>): Promise<void> {
    const told = await work.catch(reportOf);
    setReport(() => told);
    setFile(null);
  }
  useEffect(() => {
    if (reading) tell(importBackup(reading));
  }, [reading]);

  // The report must stay in sight as an import lengthens the list above it.
  useEffect(() => {
    if (file || report) boxRef.current?.scrollIntoView({ block: "end" });
  }, [file, report, matchCount]);

  return (
    <section ref={boxRef} tabIndex={-1} class="history-backup card" aria-labelledby="backup-title">
      <h2 id="backup-title">{text.backup}</h2>
      <p>{text.backupNote}</p>
      <dl class="stack">
        {[text.backupHolds, text.backupLeavesOut].map(({ title, list }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{list}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <Button label={text.exportBackup} icon={Download} onClick={() => tell(exportBackup())} />
        <Button
          label={text.importBackup}
          icon={Upload}
          onClick={() => pickFiles(([picked]) => setFile(picked), false)}
        />
      </div>
      <p role="status">{file ? text.checking : report?.()}</p>
    </section>
  );
}
