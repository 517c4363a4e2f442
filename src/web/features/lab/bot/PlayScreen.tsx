import type { FunctionComponent, VNode } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import type { Challenge } from "../../../../formats/challenge.ts";
import { formatChallengeLink } from "../../../../formats/challengeLink.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { DeadEnd } from "../../../kit/ui/DeadEnd.tsx";
import { useLoaded } from "../../../kit/useLoaded.ts";
import { forgetUnplayedChallenges } from "../../../play/plans.ts";
import { loadChallenge } from "../../sharing/SharedChallenge.tsx";
import type { Workshop } from "./workshop.ts";

type Screen = FunctionComponent<{ workshop: Workshop }>;

/** Solo, the bot's match is a challenge like any that a friend could send. */
async function loadScreen({ gameId, isDuel, challenge }: Workshop): Promise<Screen> {
  if (gameId === "tictactoe") return (await import("./duel/TictactoeDuel.tsx")).TictactoeDuel;
  if (isDuel) return (await import("./duel/BattleshipDuel.tsx")).BattleshipDuel;
  if (gameId !== "battleship") return loadChallenge(formatChallengeLink(challenge as Challenge));

  forgetUnplayedChallenges();
  return (await import("./BattleshipSolo.tsx")).BattleshipSolo;
}

/** "How to play" links to "Write a bot", which is the address already, so no route would change. */
function leaveByLinkToHere(workshop: Workshop): () => void {
  const onClick = ({ target }: MouseEvent): void => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.href === location.href) workshop.stopPlaying();
  };
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}

/** The game's own screen, for playing against the bot. */
export function PlayScreen({ workshop }: { workshop: Workshop }): VNode {
  const Loaded = useLoaded(useCallback(() => loadScreen(workshop), [workshop]));
  useLayoutEffect(() => leaveByLinkToHere(workshop), [workshop]);

  if (Loaded === "failed") return <DeadEnd reason="crashed" />;
  if (!Loaded) return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return <Loaded workshop={workshop} />;
}
