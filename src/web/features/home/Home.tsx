import { FlaskConical, History, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { settingsMessages } from "../../../messages/settings.ts";
import { GAME_IDS, gameScreens } from "../../games/registry.ts";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { SettingsFields } from "../../kit/ui/SettingsFields.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { latestTally, matchesTallied } from "../../play/records.ts";
import { hasSavedMatch } from "../../play/savedMatch.ts";
import { ErasureNotice } from "./ErasureNotice.tsx";
import { OfflineStatus } from "./OfflineStatus.tsx";
import { OpenLink } from "./OpenLink.tsx";
import { OpenRooms } from "./OpenRooms.tsx";
import "./home.css";

export function Home(): VNode {
  const text = inLanguage(homeMessages);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const settingsTitle = inLanguage(settingsMessages).title;
  useTitle();

  return (
    <main class="home">
      <header>
        <h1>
          <span>Recreio</span>
        </h1>
        <Button label={text.lab} icon={FlaskConical} href="#/lab" />
        <OpenLink />
        <Button label={text.history} icon={History} iconOnly="tight" href="#/history" />
        <Button
          label={settingsTitle}
          icon={SlidersHorizontal}
          iconOnly="tight"
          onClick={() => setSettingsOpen(true)}
        />
        <p class="motto">{text.motto}</p>
      </header>
      <ErasureNotice />
      <OpenRooms />

      <ul class="game-cards">
        {GAME_IDS.map((id) => (
          <GameCard key={id} id={id} />
        ))}
      </ul>
      <OfflineStatus />

      {settingsOpen && (
        <Dialog title={settingsTitle} onClose={() => setSettingsOpen(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </main>
  );
}

function GameCard({ id }: { id: GameId }): VNode {
  const text = inLanguage(homeMessages);
  const { title, tagline } = inLanguage(gameIntroductions)[id];
  const { Art, resumeKey } = gameScreens[id];
  const isUnderWay = hasSavedMatch(id) || entryKeys().some((key) => key === resumeKey);
  const verb = isUnderWay ? text.resume : text.play;

  return (
    <li class="game-card card">
      <Art />
      <h2>{title}</h2>
      <p class="tagline">{tagline}</p>
      <div class="game-card-foot">
        <a class="button main" href={`#/${id}`} aria-label={`${verb}: ${title}`}>
          {verb}
        </a>
        <p>{recordNote(id)}</p>
      </div>
    </li>
  );
}

function recordNote(id: GameId): string {
  const text = inLanguage(homeMessages);
  const { score } = inLanguage(gameIntroductions)[id];
  const { best } = latestTally(id);
  const played = matchesTallied(id);

  if (score && best !== null) return text.record(score(best));
  return played > 0 ? text.played(played) : "";
}
