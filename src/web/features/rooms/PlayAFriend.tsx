import { RotateCcw, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameError } from "../../../core/errors.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { findServer, type NoServer } from "./client/address.ts";

interface PlayAFriendProps {
  readonly game: GameId;
  readonly setup: object;
}

type Failure = NoServer | GameError;

/** The socket's code is fetched only once a server is known to be there. */
async function askForRoom({ game, setup }: PlayAFriendProps): Promise<{ code: string } | Failure> {
  const finding = await findServer();
  if (finding !== "found") return finding;

  const loaded = await import("./client/makeRoom.ts").catch(() => null);
  const answer = await loaded?.makeRoom(game, setup);
  return typeof answer === "string" ? { code: answer } : (answer ?? "unreachable");
}

/** Makes a room and goes there, or says why there can be none. */
export function PlayAFriend(props: PlayAFriendProps): VNode | null {
  const text = inLanguage(onlineMessages);
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  useEffect(() => {
    if (!isAsking) return;
    let isWanted = true;
    void askForRoom(props).then((answer) => {
      if (!isWanted) return;
      setAsking(false);
      if (typeof answer === "string" || answer instanceof GameError) setFailure(answer);
      else location.assign(`#/room/${answer.code}`);
    });
    return () => {
      isWanted = false;
    };
  }, [isAsking]);

  function ask(): void {
    setFailure(null);
    setAsking(true);
  }

  if (IS_SINGLE_FILE) return null;
  return (
    <>
      <Button label={isAsking ? text.making : text.playAFriend} icon={Users} onClick={ask} />
      {failure && (
        <Dialog title={text.playAFriend} onClose={() => setFailure(null)}>
          <p>
            {failure instanceof GameError
              ? describeError(failure, language.value)
              : text.noServerReasons[failure]}
          </p>
          <p>{text.onOneDevice}</p>
          {failure !== "static" && (
            <Button main label={inLanguage(homeMessages).reload} icon={RotateCcw} onClick={ask} />
          )}
        </Dialog>
      )}
    </>
  );
}
