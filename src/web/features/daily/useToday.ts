import { useEffect, useState } from "preact/hooks";
import type { Day } from "../../../core/daily.ts";
import { dayAt } from "./dates.ts";

/** Midnight cannot be timed, since a device may sleep or change its time zone. */
const CHECK_GAP_MS = 2000;

/** Redraws the component when the date changes. */
export function useToday(): Day {
  const [today, setToday] = useState(() => dayAt(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayAt(new Date())), CHECK_GAP_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
