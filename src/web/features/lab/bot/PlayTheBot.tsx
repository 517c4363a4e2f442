import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { otherSeat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { playerSeatOf, playersOf } from "../../../../core/players.ts";
import type { Challenge } from "../../../../formats/challenge.ts";
import { drawSeed } from "../../../../library.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { playerMessages } from "../../../../messages/players.ts";
import { gameScreens } from "../../../games/registry.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { DeadEnd } from "../../../kit/ui/DeadEnd.tsx";
import { useLoaded } from "../../../kit/useLoaded.ts";
import { SurroundingsContext } from "../../../play/frame/PlayFrame.tsx";
import { LocalPlay } from "../../../play/LocalPlay.tsx";
import { forgetUnplayedChallenges } from "../../../play/plans.ts";
import { useSession } from "../../../play/useSession.ts";
import type { WebGame } from "../../../play/webGame.ts";
import { useWrittenBot } from "./useWrittenBot.ts";
import { describeProblem } from "./wording.ts";
import type { Workshop } from "./workshop.ts";

/** "How to play" links to "Write a bot", which is the address already, so no route would change. */
function leaveByLinkToHere(workshop: Workshop): () => void {
  const onClick = ({ target }: MouseEvent): void => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.href === location.href) workshop.stopPlaying();
  };
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}

interface PlayProps {
  readonly workshop: Workshop;
  readonly game: WebGame;
  readonly back: VNode;
}

/** The game's own screen, for playing against the bot. */
export function PlayTheBot({ workshop }: { workshop: Workshop }): VNode {
  const game = useLoaded(gameScreens[workshop.gameId].load);
  useLayoutEffect(() => leaveByLinkToHere(workshop), [workshop]);

  if (game === "failed") return <DeadEnd reason="crashed" />;
  if (!game) return <p class="loading">{inLanguage(homeMessages).loading}</p>;

  const { backToCode } = inLanguage(botMessages);
  const leave = (): void => workshop.stopPlaying();
  const back = <Button label={backToCode} icon={ArrowLeft} iconOnly="tight" onClick={leave} />;
  const Play = workshop.hasOpponents ? Duel : BeatItsScore;
  return <Play workshop={workshop} game={game} back={back} />;
}

/** Solo, the bot's match is a challenge like any that a friend could send. */
function BeatItsScore({ workshop, game, back }: PlayProps): VNode {
  useMemo(forgetUnplayedChallenges, []);
  // What was hidden has been seen, so for another try the bot gets another seed.
  const ending = game.rules.description.hasSecrets
    ? { againLabel: inLanguage(botMessages).playAgain, onAgain: () => workshop.play() }
    : undefined;

  return (
    <SurroundingsContext.Provider value={{ back, ending }}>
      <LocalPlay game={game} challenge={workshop.challenge as Challenge} />
    </SurroundingsContext.Provider>
  );
}

/** Matches between the player and their bot, who take turns to start. None is saved or counted. */
function Duel({ workshop, game, back }: PlayProps): VNode {
  const session = useSession(() => ({
    game: game.rules,
    isUnfiled: true,
    newMatch(previous) {
      const match = new Match(game.rules, workshop.setup, drawSeed());
      match.meta.seat = previous ? otherSeat(playerSeatOf(previous)) : 0;
      return match;
    },
    players: (match) =>
      playersOf(match).map((player) => (player.kind === "bot" ? { kind: "writtenBot" } : player)),
  }));
  useWrittenBot(session, workshop, game);

  const problem = workshop.duelProblem.value;
  const subtitle = inLanguage(playerMessages).writtenBot;
  const ending = problem ? { detail: describeProblem(problem) } : undefined;
  return (
    <SurroundingsContext.Provider value={{ back, subtitle, ending }}>
      <game.PlayScreen seat={session} />
    </SurroundingsContext.Provider>
  );
}
