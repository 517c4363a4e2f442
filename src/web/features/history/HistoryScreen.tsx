import { signal } from "@preact/signals";
import { Archive, ArrowLeft, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type GameId, isGameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { historyMessages } from "../../../messages/history.ts";
import { pickFiles } from "../../kit/files.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Choice } from "../../kit/ui/fields.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { allSummaries, historyChanged } from "../../play/history/history.ts";
import type { Summary } from "../../play/history/summary.ts";
import { BackupSection } from "./backup/BackupSection.tsx";
import { GameHistory } from "./GameHistory.tsx";
import { openRecordingFile } from "./openedFile.ts";
import "./history.css";

/** Outlasts the screen, so that the way back from a replay leads to the same game. */
const chosenGame = signal<GameId | null>(null);

export function HistoryScreen(): VNode {
  const text = inLanguage(historyMessages);
  const [summaries, setSummaries] = useState<readonly Summary[] | null>(null);
  const backup = useRef<HTMLElement>(null);
  useTitle(text.title);
  useEffect(() => {
    allSummaries().then(setSummaries);
  }, [historyChanged.value]);

  const latestGame = summaries?.[0]?.game ?? "";
  const game = chosenGame.value ?? (isGameId(latestGame) ? latestGame : "tictactoe");
  const matches = useMemo(
    () => summaries?.filter((match) => match.game === game),
    [summaries, game],
  );
  const titles = Object.entries(inLanguage(gameIntroductions)).map(([id, { title }]) => [
    id,
    title,
  ]);

  return (
    <main class="page history">
      <header>
        <Button
          label={inLanguage(frameMessages).back}
          icon={ArrowLeft}
          iconOnly="tight"
          href="#/"
        />
        <h1>{text.title}</h1>
        <Button
          label={text.openRecording}
          icon={FolderOpen}
          iconOnly="tight"
          onClick={() => pickFiles(openRecordingFile, false)}
        />
        <Button
          label={text.backup}
          icon={Archive}
          iconOnly="tight"
          onClick={() => backup.current?.focus()}
        />
      </header>
      <Choice<GameId>
        label={text.game}
        choices={Object.fromEntries(titles)}
        value={game}
        onChange={(id) => {
          chosenGame.value = id;
        }}
      />
      {matches && <GameHistory key={game} game={game} matches={matches} />}
      <BackupSection boxRef={backup} matchCount={summaries?.length ?? 0} />
    </main>
  );
}
