import { ArrowRight, CalendarDays, Eye, Flag, RotateCcw, Star } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Day } from "../../../core/daily.ts";
import { RESIGN } from "../../../core/notation.ts";
import { type EndedTry, endedTry } from "../../../formats/dailyTry.ts";
import { dailyMessages } from "../../../messages/daily.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import { type Surroundings, SurroundingsContext } from "../../play/frame/PlayFrame.tsx";
import type { Session } from "../../play/session.ts";
import { useSession } from "../../play/useSession.ts";
import type { WebGame } from "../../play/webGame.ts";
import { type DailyGame, describeResult, gradeOf, linkTo } from "./dailyGames.ts";
import { formatDay } from "./dates.ts";
import { DAILY_IDS } from "./Marks.tsx";
import { resultsOn } from "./results.ts";
import { dailyPlan } from "./tries.ts";

/** How long each move of an answer is waited for. */
const ANSWER_PAUSE_MS = 1100;

interface PuzzleScreenProps {
  readonly game: DailyGame;
  readonly webGame: WebGame;
  readonly day: Day;
}

/** A day's puzzle, on its game's own play screen. */
export function PuzzleScreen(props: PuzzleScreenProps): VNode {
  const { game, webGame, day } = props;
  const text = inLanguage(dailyMessages);
  const [plan] = useState(() => dailyPlan(webGame.rules, game.puzzles, day));
  const session = useSession(() => plan);
  const [isAsking, setAsking] = useState(false);
  session.onRestartRefused = () => setAsking(true);
  const [answerMatch, setAnswerMatch] = useState<number | null>(null);
  const showsAnswer = answerMatch === session.matchKey;
  useAutomaticMoves(session, props, showsAnswer ? () => setAnswerMatch(null) : null);

  function showAnswer(): void {
    session.restart();
    if (!session.hasBegun) setAnswerMatch(session.matchKey);
  }

  const ended = endedTry(session.match);
  const isFirst = ended?.isFirst ?? resultsOn(day)[game.id] === undefined;
  const answerButton = game.puzzles.answer && !isFirst && (
    <Button label={text.seeAnswer} icon={Eye} word={text.seeAnswer} onClick={showAnswer} />
  );
  const firstTry = ended ? text.counted : text.counts;
  const laterTry = showsAnswer ? text.answer : text.practice;
  const surroundings: Surroundings = {
    back: <BackButton label={text.back} href={linkTo(day)} />,
    subtitle: formatDay(day, language.value, { day: "numeric", month: "short" }),
    corner: (
      <p class="daily-task" data-counts={isFirst && !ended}>
        <strong>{inLanguage(game.texts).task(plan.puzzle)}</strong>{" "}
        <small>{isFirst ? firstTry : laterTry}</small>
      </p>
    ),
    waitReason: showsAnswer ? <p class="status-line">{text.watch}</p> : null,
    actions: !showsAnswer && answerButton,
    help: [text.rules],
    ending: ended
      ? { ...endingOf(ended, session, props), ...(showsAnswer && ended.isSolved && answerEnding()) }
      : undefined,
  };

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <webGame.PlayScreen seat={session} />
      {isAsking && <GiveUpFirstTry session={session} onClose={() => setAsking(false)} />}
    </SurroundingsContext.Provider>
  );
}

/**
 * Makes the other seat's moves, in the tab that the player is at. Given `stopAnswer`, it makes the
 * player's too, and calls that if a move of their own has spoilt the answer.
 */
function useAutomaticMoves(
  session: Session,
  { game, webGame }: PuzzleScreenProps,
  stopAnswer: (() => void) | null,
): void {
  const { botToMove, isFollowing, plan } = session;
  const showsAnswer = stopAnswer !== null;

  useEffect(() => {
    const seat = botToMove ?? (showsAnswer ? session.peopleToMove.at(0) : undefined);
    if (seat === undefined || isFollowing || !plan.puzzle) return;

    const view = session.view(seat);
    const isReply = seat === botToMove;
    const move = game.puzzles[isReply ? "reply" : "answer"]?.(view, plan.puzzle);
    if (!move) return stopAnswer?.();

    const pauseMs = showsAnswer ? ANSWER_PAUSE_MS : webGame.botPauseMs?.(view);
    const timer = setTimeout(() => {
      if (session.view(seat) === view) session.play(move, seat);
    }, pauseMs);
    return () => clearTimeout(timer);
  }, [session.view(), isFollowing, showsAnswer]);
}

/** The player won nothing by watching. */
function answerEnding(): Partial<EndingProps> {
  const { answerShown, yourTurn } = inLanguage(dailyMessages);
  return { mood: "draw", title: answerShown, detail: yourTurn, badge: undefined };
}

/** After a first try the day's next puzzle comes first, and after practice, more practice. */
function endingOf(
  ended: EndedTry,
  session: Session,
  { game, day }: PuzzleScreenProps,
): Partial<EndingProps> {
  const text = inLanguage(dailyMessages);
  const grade = gradeOf(game, day, ended);
  const aboutPractice = game.puzzles.answer ? text.practiceHasAnswer : text.practiceIsFree;
  const standing = ended.isFirst ? aboutPractice : text.firstTryStands;
  const words: Partial<EndingProps> = {
    mood: ended.isSolved ? "win" : "loss",
    title: text.endings[grade],
    detail: ended.isSolved ? `${describeResult(game, day, ended)}.` : standing,
    badge: grade === "star" && <Star class="daily-star" aria-hidden="true" />,
    record: undefined,
    // A replay would give the answer away.
    match: undefined,
    anyPress: false,
  };

  if (!ended.isFirst) {
    const actions = <Button label={text.back} icon={CalendarDays} href={linkTo(day)} />;
    const onAgain = (): void => session.restart();
    return { ...words, againLabel: text.again, againIcon: RotateCcw, onAgain, actions };
  }

  const next = DAILY_IDS.find((id) => !resultsOn(day)[id]);
  return {
    ...words,
    againLabel: next ? text.next : text.seeTheDay,
    againIcon: ArrowRight,
    // Back then leads to the day's page, and not through each puzzle.
    onAgain: () => location.replace(linkTo(day, next)),
    actions: <Button label={text.practise} icon={RotateCcw} onClick={() => session.restart()} />,
  };
}

/** What a restart leads to while the try counts. */
function GiveUpFirstTry({ session, onClose }: { session: Session; onClose: () => void }): VNode {
  const { giveUpTitle, giveUpDetail } = inLanguage(dailyMessages);
  const { keepPlaying, giveUp } = inLanguage(frameMessages);

  function resign(): void {
    onClose();
    if (session.hasBegun && !session.match.outcome) session.play(RESIGN);
  }

  return (
    <Dialog title={giveUpTitle} onClose={onClose}>
      <p>{giveUpDetail}</p>
      <Button main label={keepPlaying} onClick={onClose} />
      <Button label={giveUp} icon={Flag} onClick={resign} />
    </Dialog>
  );
}
