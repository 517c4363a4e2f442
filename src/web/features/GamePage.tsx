import type { VNode } from "preact";
import type { GameId } from "../../games/registry.ts";
import { choicesOf } from "../play/choices.ts";
import { SurroundingsContext } from "../play/frame/PlayFrame.tsx";
import { LocalPlay } from "../play/LocalPlay.tsx";
import type { WebGame } from "../play/webGame.ts";
import { PlayAFriend } from "./rooms/PlayAFriend.tsx";

/** `#/GAME`: the game on this device, with the way into a room if it can be played online. */
export function GamePage({ game }: { game: WebGame }): VNode {
  const { id, description } = game.rules;
  const chosen = { ...choicesOf(game.rules).value, opponent: "person" };
  const corner = description.onlineSetup && (
    <PlayAFriend game={id as GameId} setup={description.setupFor(chosen)} />
  );

  return (
    <SurroundingsContext.Provider value={{ corner }}>
      <LocalPlay game={game} />
    </SurroundingsContext.Provider>
  );
}
