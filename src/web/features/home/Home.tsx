import {
  CircleCheck,
  Download,
  FileDown,
  FlaskConical,
  History,
  SlidersHorizontal,
  Users,
  X,
} from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { offlineMessages } from "../../../messages/offline.ts";
import { settingsMessages } from "../../../messages/settings.ts";
import { GAME_IDS, gameScreens } from "../../games/registry.ts";
import { install, installPrompt } from "../../kit/offline/install.ts";
import { buildStatus } from "../../kit/offline/offline.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { hasUpdate, UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { SettingsFields } from "../../kit/ui/SettingsFields.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { hasSavedMatch } from "../../play/savedMatch.ts";
import { DailyCard } from "../daily/DailyCard.tsx";
import { openRooms, unlistRoom } from "../rooms/client/openRooms.ts";
import { bestNote } from "./bestNote.ts";
import { ErasureNotice } from "./ErasureNotice.tsx";
import { OpenLink } from "./OpenLink.tsx";
import "./home.css";

const SINGLE_FILE = "recreio.html";

export function Home(): VNode {
  const text = inLanguage(homeMessages);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const settingsTitle = inLanguage(settingsMessages).title;
  useTitle();

  return (
    <main class="home">
      <header class="row">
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
        <DailyCard />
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
  const { Art, best, resumeKey } = gameScreens[id];
  const isUnderWay = hasSavedMatch(id) || entryKeys().some((key) => key === resumeKey);
  const verb = isUnderWay ? text.resume : text.play;

  return (
    <li class="game-card card">
      <Art />
      <h2>{title}</h2>
      <p class="tagline">{tagline}</p>
      <div class="game-card-foot bar">
        <a class="button main" href={`#/${id}`} aria-label={`${verb}: ${title}`}>
          {verb}
        </a>
        <p>{bestNote(id, best?.())}</p>
      </div>
    </li>
  );
}

/** The way back to a match with a friend, after its tab was closed. */
function OpenRooms(): VNode | null {
  const text = inLanguage(homeMessages).rooms;
  const games = inLanguage(gameIntroductions);
  const rooms = openRooms();
  if (rooms.length === 0) return null;

  return (
    <ul class="open-rooms" aria-label={text.open}>
      {rooms.map(({ code, game, friend }) => (
        <li key={code}>
          <Button
            label={`${games[game].title} · ${friend || code}`}
            icon={Users}
            href={`#/room/${code}`}
          />
          <Button
            label={text.unlist(code)}
            icon={X}
            iconOnly="always"
            onClick={() => unlistRoom(code)}
          />
        </li>
      ))}
    </ul>
  );
}

/** A phone has room for one labelled button here, and an update comes before installing. */
function OfflineStatus(): VNode {
  const text = inLanguage(offlineMessages);

  return (
    <footer class="offline-status bar">
      <p class="bar" role="status">
        {(buildStatus.value || IS_SINGLE_FILE) && (
          <>
            <CircleCheck size={18} strokeWidth={2.4} aria-hidden="true" />
            {IS_SINGLE_FILE ? text.savedHere : text.ready}
          </>
        )}
      </p>
      <UpdateOffer />
      {installPrompt.value && !hasUpdate() && (
        <Button label={text.install} icon={Download} onClick={install} />
      )}
      {!IS_SINGLE_FILE && (
        <Button
          label={text.download}
          icon={FileDown}
          iconOnly="tight"
          href={SINGLE_FILE}
          download={SINGLE_FILE}
        />
      )}
    </footer>
  );
}
