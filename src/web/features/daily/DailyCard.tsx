import type { VNode } from "preact";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { formatDay } from "./dates.ts";
import { DAILY_IDS, Marks } from "./Marks.tsx";
import { resultsOn, streakAt } from "./results.ts";
import { useToday } from "./useToday.ts";
import "./dailyCard.css";

/** The home page's way to today's puzzles. */
export function DailyCard(): VNode {
  const text = inLanguage(homeMessages).daily;
  const today = useToday();
  const played = Object.keys(resultsOn(today)).length;
  const streak = streakAt(today);
  const progress = played > 0 ? text.played(played, DAILY_IDS.length) : text.invitation;

  return (
    <a class="daily-card button main" href="#/daily">
      <span class="daily-leaf" aria-hidden="true">
        {formatDay(today, language.value, { day: "numeric" })}
      </span>
      <span class="daily-card-words">
        <strong>{text.title}</strong> <small>{streak > 1 ? text.streak(streak) : progress}</small>
      </span>
      <Marks day={today} />
    </a>
  );
}
