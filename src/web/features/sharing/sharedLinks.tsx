import type { VNode } from "preact";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { parseChallengeLink, parseReplayLink } from "../../../formats/matchLinks.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameScreens } from "../../games/registry.ts";
import { BrokenLink } from "../../kit/ui/BrokenLink.tsx";
import { LocalPlay } from "../../play/LocalPlay.tsx";
import { forgetUnplayedChallenges } from "../../play/plans.ts";
import { loadReplay } from "../replay/Replay.tsx";

/** The screen of `#/replay/DATA`. It shows the match in the link, and stores nothing. */
export async function loadSharedReplay(data: string): Promise<() => VNode> {
  const recording = orRefusal(() => parseReplayLink(data));
  if (recording instanceof GameError) return () => <BrokenLink error={recording} />;
  return loadReplay(recording, "#/");
}

/** The screen of `#/challenge/DATA`. Only the game that the link names is downloaded. */
export async function loadChallenge(data: string): Promise<() => VNode> {
  const challenge = orRefusal(() => parseChallengeLink(data));
  if (challenge instanceof GameError) return () => <BrokenLink error={challenge} />;

  forgetUnplayedChallenges();
  const game = await gameScreens[challenge.start.game.id as GameId].load();
  return () => <LocalPlay game={game} challenge={challenge} />;
}
