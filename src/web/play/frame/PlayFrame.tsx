/** The frame of a match being played. It adds all that follows from the seat, in any game. */

import { History } from "lucide-preact";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { ArcadeGame, Seat } from "../../../core/game.ts";
import { opponentOf } from "../../../core/players.ts";
import { judgeChallenge, soloScore } from "../../../formats/challenge.ts";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { linkMessages } from "../../../messages/links.ts";
import { type EndingWords, nameOfPlayer } from "../../../messages/players.ts";
import { useUndoKeys } from "../../kit/input/useUndoKeys.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { choicesOf } from "../choices.ts";
import type { PageSeat } from "../webGame.ts";
import type { EndingProps } from "./Ending.tsx";
import { GameFrame, type GameFrameProps, type Stat } from "./GameFrame.tsx";
import { OptionsForm } from "./OptionsForm.tsx";

/** What a way of playing, such as a room, puts around any game's play screen. */
export interface Surroundings {
  /** Takes the place of the link back to the games. */
  readonly back?: VNode;
  /** Says who the match is against, in place of the opponent's level. */
  readonly subtitle?: string;
  /** Stands with the stats: a button for playing with someone elsewhere, or a puzzle's task. */
  readonly corner?: ComponentChildren;
  /** Why the match cannot go on. It takes the place of the status. */
  readonly waitReason?: VNode | null;
  /** More buttons, after the game's own. */
  readonly actions?: ComponentChildren;
  /** More fields under Options, and more paragraphs under "How to play". */
  readonly options?: ComponentChildren;
  readonly help?: readonly string[];
  readonly ending?: Partial<EndingProps>;
}

export const SurroundingsContext = createContext<Surroundings>({});

type GameParts = Omit<GameFrameProps, "gameId" | "back" | "offer" | "ending">;

interface PlayFrameProps extends GameParts {
  readonly game: ArcadeGame;
  readonly seat: PageSeat;
  /** Stands in the title where the opponent would be named. */
  readonly against?: string;
  /** The game gives the words, once it has shown the last move. */
  readonly ending: (EndingWords & Partial<EndingProps>) | null;
}

export function PlayFrame(props: PlayFrameProps): VNode {
  const { game, seat, help } = props;
  const { session } = seat;
  const around = useContext(SurroundingsContext);
  const challenge = inLanguage(linkMessages).challenge;
  const toBeat = session?.plan.toBeat;
  const bringBack = session?.bringBack;
  const opponent = props.against ?? around.subtitle ?? opponentName(props);
  const against = toBeat === undefined ? opponent : challenge.title;

  useUndoKeys(seat);

  return (
    <GameFrame
      {...props}
      gameId={game.id as GameId}
      back={around.back}
      corner={around.corner ?? props.corner}
      subtitle={[against, props.subtitle].filter(Boolean).join(" · ")}
      stats={
        toBeat === undefined
          ? props.stats
          : [...props.stats, { label: challenge.toBeat, value: toBeat }]
      }
      status={around.waitReason ?? props.status}
      actions={
        <>
          {props.actions}
          {around.actions}
        </>
      }
      offer={
        bringBack && (
          <Button label={inLanguage(frameMessages).bringBack} icon={History} onClick={bringBack} />
        )
      }
      options={
        <>
          {around.options}
          <OptionsForm game={game} session={session} />
          {props.options}
        </>
      }
      help={{ ...help, more: [...(help.more ?? []), ...(around.help ?? [])] }}
      ending={props.ending && { ...wholeEnding(props, props.ending), ...around.ending }}
    />
  );
}

function opponentName({ game, seat }: PlayFrameProps): string | undefined {
  if (!seat.session) return undefined;
  const options = inLanguage(gameTexts[game.id as GameId]).options(choicesOf(game).value);
  return options.opponent?.values?.[opponentOf(seat.session.match) ?? "solo"];
}

function wholeEnding({ game, seat }: PlayFrameProps, words: EndingWords): EndingProps {
  const { session, finishedMatch } = seat;
  const { score: format } = inLanguage(gameIntroductions)[game.id as GameId];
  const ending: EndingProps = {
    record: session && format ? { comparison: session.comparison, format } : undefined,
    match: finishedMatch ?? undefined,
    onAgain: () => seat.playAgain(),
    ...words,
  };

  const toBeat = session?.plan.toBeat;
  if (toBeat === undefined || !finishedMatch || !format) return ending;

  const text = inLanguage(linkMessages).challenge;
  const verdict = judgeChallenge(finishedMatch, toBeat);
  const score = soloScore(finishedMatch);
  const own = score === null ? ending.detail : text.yours(format(score));
  const judged: EndingProps = {
    againLabel: text.tryAgain,
    ...ending,
    mood: CHALLENGE_MOODS[verdict],
    title: text.verdicts[verdict],
    detail: `${own} ${text.theirs(format(toBeat))}`,
    record: undefined,
  };

  // What was hidden has now been seen, so a second try would prove nothing.
  if (!game.description.hasSecrets) return judged;
  return { ...judged, againLabel: text.ownGame, onAgain: () => location.assign(`#/${game.id}`) };
}

const CHALLENGE_MOODS = { beaten: "win", equalled: "draw", short: "loss" } as const;

/** A stat that counts this seat's wins, in a game of two. */
export function winsStat(seat: PageSeat, player: Seat, label?: string): Stat {
  const { players, ownSeat, tally } = seat;
  return {
    label: label ?? nameOfPlayer(players, player, language.value),
    value: player === ownSeat ? tally.wins : tally.losses,
    isNickname: players[player].kind === "friend" || undefined,
  };
}
