import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatChallengeLink } from "../../../../formats/challengeLink.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { DeadEnd } from "../../home/DeadEnd.tsx";
import { loadChallenge } from "../../share/SharedChallenge.tsx";
import type { Workshop } from "./workshop.ts";

type Screen = FunctionComponent<{ workshop: Workshop }>;

/** Solo, the bot's match is a challenge like any that a friend could send. */
async function loadScreen({ gameId, isDuel, challenge }: Workshop): Promise<Screen> {
  if (!isDuel && challenge) return loadChallenge(formatChallengeLink(challenge));
  if (gameId === "tictactoe") return (await import("./duel/TictactoeDuel.tsx")).TictactoeDuel;
  return (await import("./duel/BattleshipDuel.tsx")).BattleshipDuel;
}

/** The game's own screen, for playing against the bot. */
export function PlayScreen({ workshop }: { workshop: Workshop }): VNode {
  const [Loaded, setLoaded] = useState<Screen | "loading" | "failed">("loading");
  useLayoutEffect(() => {
    loadScreen(workshop).then(
      (screen) => setLoaded(() => screen),
      () => setLoaded("failed"),
    );
  }, [workshop]);

  if (Loaded === "failed") return <DeadEnd reason="crashed" />;
  if (Loaded === "loading") return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return <Loaded workshop={workshop} />;
}
