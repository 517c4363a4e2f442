import { Code } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../../../core/errors.ts";
import { parseBotLink, type SharedBot } from "../../../../../formats/botLink.ts";
import { linkError } from "../../../../../formats/link.ts";
import { frameMessages } from "../../../../../messages/frame.ts";
import { ownGameMessages } from "../../../../../messages/lab/ownGames.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { BrokenLink } from "../../../../kit/ui/BrokenLink.tsx";
import { BackButton, Button } from "../../../../kit/ui/Button.tsx";
import { useTitle } from "../../../../kit/ui/useTitle.ts";
import { currentAuthor } from "../../../../play/author.ts";
import type { GameCourse } from "../../../../play/missions/mission.ts";
import { rememberOpened } from "../../bot/kept/lastOpened.ts";
import { titleOf } from "../../bot/kept/titles.ts";
import { CrashNote, ProblemCard } from "../../bot/ProblemCard.tsx";
import { addressOfOwn, loadGameCourse } from "../catalog.ts";
import { gameStore } from "./gameStore.ts";
import { OwnGame } from "./ownGame.ts";
import { LargeGame } from "./playing.tsx";

/** The screen of `#/game/DATA`. It runs and stores nothing until it is asked to. */
export async function loadGameLink(data: string): Promise<() => VNode> {
  const shared = orRefusal(() => parseBotLink(data));
  if (shared instanceof GameError) return () => <BrokenLink error={shared} />;

  const course = await loadGameCourse(shared.game);
  if (!course) return () => <BrokenLink error={linkError("link-newer")} />;
  return () => <GameLinkScreen shared={shared} course={course} />;
}

/** The copy belongs to whoever is here, and its name says who made it. */
function keepCopy(shared: SharedBot): void {
  const copy = gameStore.addLinked({ ...shared, name: titleOf(shared), author: currentAuthor() });
  rememberOpened(gameStore, copy.game, { id: copy.id, time: Date.now() });
  showNotice(() => gameStore.text.openedCopy(copy.name));
  location.hash = addressOfOwn(copy.game);
}

function GameLinkScreen({ shared, course }: { shared: SharedBot; course: GameCourse }): VNode {
  const text = inLanguage(ownGameMessages);
  const [game] = useState(() => new OwnGame(course));
  const { explanation } = game;
  useEffect(() => () => game.stop(), [game]);
  useTitle(shared.name);

  return (
    <LargeGame
      game={game}
      about={shared}
      onPlay={() => game.run(shared.code)}
      back={<BackButton label={inLanguage(frameMessages).back} href="#/" />}
    >
      <CrashNote />
      {game.code.value === null && <p class="note">{text.aboutLink}</p>}
      {explanation && <ProblemCard explanation={{ ...explanation, line: undefined }} />}
      <Button label={text.keepCopy} icon={Code} onClick={() => keepCopy(shared)} />
    </LargeGame>
  );
}
