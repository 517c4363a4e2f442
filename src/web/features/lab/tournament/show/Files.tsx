/** The results as a spreadsheet, and the whole tournament as a file that opens again. */
import { Download, FolderOpen, Table } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameError } from "../../../../../core/errors.ts";
import type { Tournament } from "../../../../../formats/tournament.ts";
import {
  checkTournamentSize,
  formatTournament,
  parseTournament,
} from "../../../../../formats/tournamentFile.ts";
import { drawId } from "../../../../../library.ts";
import { describeError } from "../../../../../messages/errors.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { pickFiles, saveFile, useFileDrop } from "../../../../kit/files.ts";
import { textOf } from "../../../../kit/fileText.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { isTournamentDrop } from "../entries/givenFiles.ts";
import { tournament as latest, replaceTournament } from "../state.ts";
import { formatCsv } from "./csv.ts";

interface Opened {
  readonly name: string;
  readonly tournament: Tournament;
}

function fileNameOf({ game }: Tournament, extension: string): string {
  // Sweden writes a date as year, month and day, which sorts.
  const today = new Date().toLocaleDateString("sv");
  return `${inLanguage(showMessages).fileName}-${game}-${today}.${extension}`;
}

function tellError(error: unknown): void {
  showNotice(() =>
    error instanceof GameError
      ? describeError(error, language.value)
      : inLanguage(showMessages).unreadable,
  );
}

/** Says whether it could be saved. */
function save(tournament: Tournament): boolean {
  try {
    saveFile(fileNameOf(tournament, "json"), formatTournament(tournament));
    return true;
  } catch (error) {
    tellError(error);
    return false;
  }
}

async function open({ name, tournament }: Opened): Promise<void> {
  // With an id of its own, a run that is still going on here cannot write into it.
  const copy = { ...tournament, id: drawId() };
  await replaceTournament(copy);
  showNotice(() => inLanguage(showMessages).opened(name));
}

export function Files({ finished }: { finished: Tournament | null }): VNode {
  const text = inLanguage(showMessages);
  const current = latest.value;
  const [waiting, setWaiting] = useState<Opened | null>(null);

  async function read([file]: File[]): Promise<void> {
    try {
      checkTournamentSize(file.size);
      const opened = { name: file.name, tournament: parseTournament(await textOf(file)) };
      if (latest.value?.league.length) setWaiting(opened);
      else await open(opened);
    } catch (error) {
      tellError(error);
    }
  }

  function replace(opened: Opened): void {
    setWaiting(null);
    open(opened);
  }

  useFileDrop((files) => {
    if (isTournamentDrop(files)) read(files);
  });

  return (
    <div class="row">
      {finished && (
        <Button
          label={text.exportCsv}
          icon={Table}
          onClick={() => saveFile(fileNameOf(finished, "csv"), formatCsv(finished, language.value))}
        />
      )}
      {current && <Button label={text.save} icon={Download} onClick={() => save(current)} />}
      <Button label={text.open} icon={FolderOpen} onClick={() => pickFiles(read, false)} />
      {waiting && current && (
        <Dialog title={text.replaceTitle} onClose={() => setWaiting(null)}>
          <p>{text.replaceQuestion(waiting.name)}</p>
          <Button main label={text.saveAndOpen} onClick={() => save(current) && replace(waiting)} />
          <Button label={text.openAnyway} onClick={() => replace(waiting)} />
          <Button label={text.cancel} onClick={() => setWaiting(null)} />
        </Dialog>
      )}
    </div>
  );
}
