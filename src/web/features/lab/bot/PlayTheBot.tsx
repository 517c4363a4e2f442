import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Match } from "../../../../core/match.ts";
import { playerSeatOf, playersOf } from "../../../../core/players.ts";
import type { Challenge } from "../../../../formats/challenge.ts";
import { drawSeed } from "../../../../library.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { playerMessages } from "../../../../messages/players.ts";
import { gameScreens } from "../../../games/registry.ts";
import { useBackCloses } from "../../../kit/back.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { ErrorScreen } from "../../../kit/ui/MessageScreen.tsx";
import { useLoaded } from "../../../kit/useLoaded.ts";
import { SurroundingsContext } from "../../../play/frame/PlayFrame.tsx";
import { LocalPlay } from "../../../play/LocalPlay.tsx";
import { forgetUnplayedChallenges } from "../../../play/plans.ts";
import { useBots, useSession } from "../../../play/useSession.ts";
import type { WebGame } from "../../../play/webGame.ts";
import type { BotEditorState } from "./editorState.ts";
import { useWrittenBot } from "./useWrittenBot.ts";
import { describeProblem } from "./wording.ts";

/** "How to play" has a link to this very address. It changes no route, so it is handled here. */
function leaveByLinkToHere(state: BotEditorState): () => void {
  const onClick = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.href !== location.href) return;
    // The browser would report it as a step in its history, which looks like Back.
    event.preventDefault();
    state.stopPlaying();
  };
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}

interface PlayProps {
  readonly state: BotEditorState;
  readonly game: WebGame;
  readonly back: VNode;
}

/** The game's own screen, for playing against the bot. */
export function PlayTheBot({ state }: { state: BotEditorState }): VNode {
  const game = useLoaded(gameScreens[state.gameId].load);
  const leave = (): void => state.stopPlaying();
  useBackCloses(leave);
  useLayoutEffect(() => leaveByLinkToHere(state), [state]);

  if (game === "failed") return <ErrorScreen reason="crashed" />;
  if (!game) return <p class="loading">{inLanguage(homeMessages).loading}</p>;

  const { backToCode } = inLanguage(botMessages);
  const back = <Button label={backToCode} icon={ArrowLeft} iconOnly="tight" onClick={leave} />;
  const Play = state.hasOpponents ? Duel : BeatItsScore;
  return <Play state={state} game={game} back={back} />;
}

/** Solo, the bot's match is a challenge like any that a friend could send. */
function BeatItsScore({ state, game, back }: PlayProps): VNode {
  useMemo(forgetUnplayedChallenges, []);
  // The player has now seen what was hidden, so another try needs another seed.
  const ending = game.rules.description.hasSecrets
    ? { againLabel: inLanguage(botMessages).playAgain, onAgain: () => state.play() }
    : undefined;

  return (
    <SurroundingsContext.Provider value={{ back, ending }}>
      <LocalPlay game={game} challenge={state.challenge as Challenge} />
    </SurroundingsContext.Provider>
  );
}

/** Matches between the player and their bot, who take turns to start. None is saved or counted. */
function Duel({ state, game, back }: PlayProps): VNode {
  const session = useSession(() => ({
    game: game.rules,
    isUnfiled: true,
    newMatch(previous) {
      const match = new Match(game.rules, state.setup, drawSeed());
      match.meta.seat = previous ? (playerSeatOf(previous) + 1) % match.seats.length : 0;
      return match;
    },
    players(match) {
      // The written bot sits after the player. Any further seats keep their built-in bots.
      const botSeat = (playerSeatOf(match) + 1) % match.seats.length;
      return playersOf(match).map((player, seat) =>
        seat === botSeat ? { kind: "writtenBot" } : player,
      );
    },
  }));
  useWrittenBot(session, state, game);
  useBots(session, game.botPauseMs);

  const problem = state.duelProblem.value;
  const subtitle = inLanguage(playerMessages).writtenBot;
  const ending = problem ? { detail: describeProblem(problem) } : undefined;
  return (
    <SurroundingsContext.Provider value={{ back, subtitle, ending }}>
      <game.PlayScreen seat={session} />
    </SurroundingsContext.Provider>
  );
}
