import { Check, Copy, Send, Star, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Day } from "../../../core/daily.ts";
import { dailyMessages } from "../../../messages/daily.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { gameScreens } from "../../games/registry.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { copyText } from "../../kit/share/copyText.ts";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { Calendar, WEEKDAYS } from "./Calendar.tsx";
import { chatText, type DailyGame, describeResult, gradeOf, linkTo } from "./dailyGames.ts";
import { formatDay } from "./dates.ts";
import { isUnderWay } from "./progress.ts";
import { isPlayed, resultsOn } from "./results.ts";
import { useToday } from "./useToday.ts";
import "../../kit/ui/page.css";

const STAMPS = { star: Star, solved: Check, unsolved: X };

interface DayScreenProps {
  readonly games: readonly DailyGame[];
  /** Without it, the page shows today, and turns at midnight. */
  readonly day?: Day;
}

/** A day's puzzles, its results for a chat, and the calendar. */
export function DayScreen({ games, day: chosen }: DayScreenProps): VNode {
  const text = inLanguage(dailyMessages);
  const today = useToday();
  const day = chosen ?? today;
  const title = day === today ? inLanguage(homeMessages).daily.title : text.otherDay;
  useTitle(title);

  return (
    <main class="page daily">
      <header>
        <BackButton label={inLanguage(frameMessages).back} href="#/" />
        <h1>{title}</h1>
        {day !== today && <Button label={text.today} href="#/daily" />}
      </header>
      <div class="daily-date row">
        <h2>
          {formatDay(day, language.value, { weekday: "long", day: "numeric", month: "long" })}
        </h2>
        <Hardness day={day} />
      </div>
      <ul class="daily-puzzles">
        {games.map((game) => (
          <PuzzleCard key={game.id} game={game} day={day} />
        ))}
      </ul>
      <div class="daily-columns">
        {isPlayed(day) && <ForTheChat day={day} results={chatText(games, day, today)} />}
        <Calendar key={day} shown={day} today={today} />
        <p class="note">{text.rules}</p>
      </div>
    </main>
  );
}

/** A bar for each day of the week so far. */
function Hardness({ day }: { day: Day }): VNode {
  const weekday = day % WEEKDAYS.length;
  return (
    <p class="daily-hardness bar">
      <span aria-hidden="true">
        {WEEKDAYS.map((step) => (
          <i key={step} style={{ "--step": step }} data-reached={step <= weekday} />
        ))}
      </span>
      {inLanguage(dailyMessages).hardness[weekday]}
    </p>
  );
}

function PuzzleCard({ game, day }: { game: DailyGame; day: Day }): VNode {
  const { play, resume } = inLanguage(homeMessages);
  const { title } = inLanguage(gameIntroductions)[game.id];
  const { Art } = gameScreens[game.id];
  const result = resultsOn(day)[game.id];
  const grade = result && gradeOf(game, day, result);
  const Stamp = grade && STAMPS[grade];
  const toPlay = isUnderWay(day, game.id) ? resume : play;
  const verb = result ? inLanguage(dailyMessages).practise : toPlay;

  return (
    <li class="daily-puzzle card" data-grade={grade}>
      <Art />
      {Stamp && <Stamp class="daily-stamp" strokeWidth={3} aria-hidden="true" />}
      <h3>{title}</h3>
      <p>{inLanguage(game.texts).task(game.puzzles.puzzleOf(day))}</p>
      {result && <p class="daily-result">{describeResult(game, day, result)}</p>}
      <a
        class={result ? "button" : "button main"}
        href={linkTo(day, game.id)}
        aria-label={`${verb}: ${title}`}
      >
        {verb}
      </a>
    </li>
  );
}

function ForTheChat({ day, results }: { day: Day; results: string }): VNode {
  const text = inLanguage(dailyMessages);
  const lines = useRef<HTMLParagraphElement>(null);
  const [report, setReport] = useState<"copied" | "copyByHand" | null>(null);
  const hasShareSheet = typeof navigator.share === "function";
  // The single file's address means nothing on another device.
  const link = location.origin + location.pathname + linkTo(day);
  const message = IS_SINGLE_FILE ? results : `${results}\n${link}`;

  function select(): void {
    if (lines.current) getSelection()?.selectAllChildren(lines.current);
  }

  async function copy(): Promise<void> {
    setReport((await copyText(message, select)) ? "copied" : "copyByHand");
  }

  function send(): void {
    navigator.share({ text: message }).catch((error: Error) => {
      if (error.name !== "AbortError") void copy();
    });
  }

  return (
    <section class="daily-chat card stack" aria-label={text.forTheChat}>
      <h2>{text.forTheChat}</h2>
      <p ref={lines} class="daily-lines">
        {message}
      </p>
      <div class="row">
        {hasShareSheet && <Button main label={text.send} icon={Send} onClick={send} />}
        <Button main={!hasShareSheet} label={text.copy} icon={Copy} onClick={copy} />
      </div>
      <p class="note" role="status">
        {text[report ?? "noSpoilers"]}
      </p>
    </section>
  );
}
