import { Archive, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { historyMessages } from "../../../messages/history.ts";
import { GAME_IDS } from "../../games/registry.ts";
import { pickFiles, useFileDrop } from "../../kit/files.ts";
import { inLanguage } from "../../kit/settings.ts";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { Choice } from "../../kit/ui/fields.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { allSummaries, historyChanged } from "../../play/history/history.ts";
import type { Summary } from "../../play/history/summary.ts";
import { BackupSection } from "./backup/BackupSection.tsx";
import { GameHistory, type GameMatches, loadMatches } from "./GameHistory.tsx";
import { isBackupFile, openRecordingFile } from "./openedFile.ts";
import "./history.css";

/** What the player chose to see. Without a choice, it is the game and category played last. */
interface Chosen {
  readonly game?: GameId;
  readonly category?: string;
}

/** For the link that leads back from a replay. It holds until another match is finished. */
let lastVisit = { chosen: {} as Chosen, historyChanged: 0 };

/** The choice is kept in this tab's entry in the browser's history, for Back and a reload. */
function useChosen(): [Chosen, (chosen: Chosen) => void] {
  const [chosen, choose] = useState<Chosen>(
    history.state?.chosen ??
      (lastVisit.historyChanged === historyChanged.value ? lastVisit.chosen : {}),
  );
  useLayoutEffect(() => {
    lastVisit = { chosen, historyChanged: historyChanged.value };
    history.replaceState({ ...history.state, chosen }, "");
  }, [chosen]);
  return [chosen, choose];
}

export function HistoryScreen(): VNode {
  const text = inLanguage(historyMessages);
  const [summaries, setSummaries] = useState<readonly Summary[] | null>(null);
  const [matches, setMatches] = useState<GameMatches | null>(null);
  // It changes with the list on the page, which loads later than the summaries.
  const [matchCount, setMatchCount] = useState(0);
  const [chosen, choose] = useChosen();
  const backup = useRef<HTMLElement>(null);
  const [backupFile, setBackupFile] = useState<File | null>(null);
  useTitle(text.title);
  useEffect(() => {
    allSummaries().then(setSummaries);
  }, [historyChanged.value]);

  const wanted = chosen.game ?? summaries?.[0]?.game;
  const game = GAME_IDS.find((id) => id === wanted) ?? GAME_IDS[0];
  useEffect(() => {
    if (!summaries) return;
    let isWanted = true;
    loadMatches(game, summaries).then((loaded) => {
      if (!isWanted) return;
      setMatches(loaded);
      setMatchCount(summaries.length);
    });
    return () => {
      isWanted = false;
    };
  }, [game, summaries]);

  async function openFile([file]: File[]): Promise<void> {
    if (await isBackupFile(file)) setBackupFile(file);
    else openRecordingFile(file);
  }
  useFileDrop(openFile);

  const titles = GAME_IDS.map((id) => [id, inLanguage(gameIntroductions)[id].title]);

  return (
    <main class="page history">
      <header>
        <BackButton label={inLanguage(frameMessages).back} href="#/" />
        <h1>{text.title}</h1>
        <Button
          label={text.openRecording}
          icon={FolderOpen}
          word={text.openWord}
          onClick={() => pickFiles(openFile, false)}
        />
        <Button
          label={text.backup}
          icon={Archive}
          word={text.backup}
          onClick={() => backup.current?.focus()}
        />
      </header>
      <Choice<GameId>
        label={text.game}
        choices={Object.fromEntries(titles)}
        value={game}
        onChange={(id) => choose({ game: id })}
      />
      {matches && (
        <GameHistory
          key={matches.game}
          {...matches}
          chosen={chosen.category}
          onChoose={(category) => choose({ game, category })}
        />
      )}
      <BackupSection
        boxRef={backup}
        matchCount={matchCount}
        file={backupFile}
        setFile={setBackupFile}
      />
    </main>
  );
}
