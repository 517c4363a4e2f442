import type { VNode } from "preact";
import type { Challenge } from "../../formats/challenge.ts";
import { challengePlan, chosenPlan } from "./plans.ts";
import { useBots, useSession } from "./useSession.ts";
import type { WebGame } from "./webGame.ts";

interface LocalPlayProps {
  readonly game: WebGame;
  /** Read once. Without it, the match is the one chosen under Options. */
  readonly challenge?: Challenge;
}

/** A game on this device: its play screen on a session, with the game's own bots. */
export function LocalPlay({ game, challenge }: LocalPlayProps): VNode {
  const session = useSession(() => {
    const plan = challenge ? challengePlan(game.rules, challenge) : chosenPlan(game.rules);
    return { ...plan, category: game.category };
  });
  useBots(session, game.botPauseMs);
  return <game.PlayScreen seat={session} />;
}
