import type { FunctionComponent, VNode } from "preact";
import { GameError, orRefusal } from "../../../core/errors.ts";
import type { Challenge } from "../../../formats/challenge.ts";
import { parseChallengeLink } from "../../../formats/challengeLink.ts";
import type { GameId } from "../../../games/registry.ts";
import { BrokenLink } from "../../kit/ui/BrokenLink.tsx";
import { forgetUnplayedChallenges } from "../../play/plans.ts";

/** Each screen types the challenge of its own game, which only the link's `game` tells apart. */
type ChallengeScreen = FunctionComponent<{ challenge: Challenge<never, never> }>;
type ScoredGameId = Exclude<GameId, "tictactoe">;

const screens: Record<ScoredGameId, () => Promise<ChallengeScreen>> = {
  snake: async () => (await import("../../games/snake/SnakeScreen.tsx")).SnakeScreen,
  caper: async () => (await import("../../games/caper/CaperChallenge.tsx")).CaperChallenge,
  battleship: async () =>
    (await import("../../games/battleship/BattleshipScreen.tsx")).BattleshipScreen,
};

/** The screen of `#/challenge/DATA`. Only the game that the link names is downloaded. */
export async function loadChallenge(data: string): Promise<() => VNode> {
  const challenge = orRefusal(() => parseChallengeLink(data));
  if (challenge instanceof GameError) return () => <BrokenLink error={challenge} />;

  forgetUnplayedChallenges();
  const Screen = await screens[challenge.start.game.id as ScoredGameId]();
  return () => <Screen challenge={challenge as Challenge<never, never>} />;
}
