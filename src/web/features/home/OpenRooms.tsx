import { Users, X } from "lucide-preact";
import type { VNode } from "preact";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { openRooms, unlistRoom } from "../rooms/client/openRooms.ts";
import "./openRooms.css";

/** The way back to a match with a friend, after its tab was closed. */
export function OpenRooms(): VNode | null {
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
