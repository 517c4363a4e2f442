import { ChevronLeft, ChevronRight, Flame } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Day } from "../../../core/daily.ts";
import { dailyMessages } from "../../../messages/daily.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { linkTo } from "./dailyGames.ts";
import { dateOf, formatDay } from "./dates.ts";
import { DAILY_IDS, Marks } from "./Marks.tsx";
import { isOpen, longestStreak, playedDays, solvedCount } from "./progress.ts";
import { isPlayed, resultsOn, streakAt } from "./results.ts";

/** From Monday. These are also the days of the first week. */
export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** The days of the month that holds `day`. Those before day 0 are negative. */
function monthAround(day: Day): number[] {
  const date = dateOf(day);
  const first = day - date.getUTCDate() + 1;
  const longest = Array.from({ length: 31 }, (_, index) => first + index);
  return longest.filter((each) => dateOf(each).getUTCMonth() === date.getUTCMonth());
}

interface CalendarProps {
  /** The day whose puzzles are on the page. */
  readonly shown: Day;
  readonly today: Day;
}

export function Calendar({ shown, today }: CalendarProps): VNode {
  const text = inLanguage(dailyMessages);
  const [inMonth, setInMonth] = useState(shown);
  const days = monthAround(inMonth).filter((day) => day >= 0);
  const before = days[0] - 1;
  const after = days[0] + days.length;

  return (
    <section class="daily-calendar card stack" aria-label={text.calendar}>
      <Totals today={today} />
      <div class="bar">
        <Button
          label={text.earlierMonth}
          icon={ChevronLeft}
          iconOnly="always"
          disabled={before < 0}
          onClick={() => setInMonth(before)}
        />
        <h2 aria-live="polite">
          {formatDay(inMonth, language.value, { month: "long", year: "numeric" })}
        </h2>
        <Button
          label={text.laterMonth}
          icon={ChevronRight}
          iconOnly="always"
          disabled={after > Math.max(today, shown, playedDays().at(-1) ?? 0)}
          onClick={() => setInMonth(after)}
        />
      </div>
      <div class="daily-month">
        {WEEKDAYS.map((day) => (
          <small key={`weekday ${day}`} aria-hidden="true">
            {formatDay(day, language.value, { weekday: "short" }).replace(".", "")}
          </small>
        ))}
        {days.map((day) => (
          <CalendarDay key={day} day={day} shown={shown} today={today} />
        ))}
      </div>
    </section>
  );
}

function Totals({ today }: { today: Day }): VNode {
  const text = inLanguage(dailyMessages);
  const streak = streakAt(today);
  return (
    <dl class="daily-totals">
      <div>
        <dt>{text.streak}</dt>
        <dd>
          {streak > 0 && <Flame aria-hidden="true" />}
          {streak}
        </dd>
      </div>
      <div>
        <dt>{text.longestStreak}</dt>
        <dd>{longestStreak()}</dd>
      </div>
      <div>
        <dt>{text.solvedCount}</dt>
        <dd>{solvedCount()}</dd>
      </div>
    </dl>
  );
}

function CalendarDay({ day, shown, today }: CalendarProps & { day: Day }): VNode {
  const number = dateOf(day).getUTCDate();
  const style = { gridColumn: (day % WEEKDAYS.length) + 1 };
  if (!isOpen(day, today)) return <span style={style}>{number}</span>;

  const date = formatDay(day, language.value, { day: "numeric", month: "long" });
  const solved = DAILY_IDS.filter((id) => resultsOn(day)[id]?.isSolved).length;
  const score = inLanguage(dailyMessages).solvedOf(solved, DAILY_IDS.length);
  return (
    <a
      href={linkTo(day)}
      style={style}
      aria-label={isPlayed(day) ? `${date}: ${score}` : date}
      aria-current={day === shown ? "page" : undefined}
      data-today={day === today}
      data-played={isPlayed(day)}
    >
      {number}
      <Marks day={day} />
    </a>
  );
}
