import { Sparkles, Star, Volume2 } from "lucide-preact";
import type { VNode } from "preact";
import type { FlightEvent } from "../../../../games/caper/flight.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { afterDeath, gemsOf, NEW_RUN, pointsFor } from "../campaign/scoring.ts";
import { burstsOf } from "../paint/bursts.ts";
import { soundOf } from "../sounds.ts";

const OBSERVERS = ["sound", "effects", "score"] as const;
const ICONS = { sound: Volume2, effects: Sparkles, score: Star };

type Observer = (typeof OBSERVERS)[number];
/** Whether each is listening. */
export type Observers = Readonly<Record<Observer, boolean>>;

function scoreFor({ kind }: FlightEvent, view: CaperView): string {
  const text = inLanguage(caperLessonMessages).ring;
  if (kind === "collected") return text.gem;
  // No win is shorter than one leap, so this one is at par.
  if (kind === "escaped") return text.points(pointsFor({ gems: gemsOf(view), overPar: 0 }));
  if (kind === view.flight.ending) return text.lives(NEW_RUN.lives - afterDeath(NEW_RUN).lives);
  return "";
}

function answersTo(event: FlightEvent, view: CaperView): Record<Observer, string> {
  const text = inLanguage(caperLessonMessages).ring;
  const specks = burstsOf(event, view.blocks).reduce((sum, { count }) => sum + count, 0);
  return {
    sound: text.tones(soundOf(event, view.blocks).length),
    effects: text.specks(specks),
    score: scoreFor(event, view),
  };
}

interface EventTableProps {
  readonly view: CaperView;
  /** Events after this tick have yet to happen. */
  readonly playedUpTo: number;
  readonly observers: Observers;
  readonly onObservers: (observers: Observers) => void;
}

/** A flight's events, and what each observer makes of them. */
export function EventTable({ view, playedUpTo, observers, onObservers }: EventTableProps): VNode {
  const text = inLanguage(caperLessonMessages).ring;

  return (
    <table class="event-table">
      <thead>
        <tr>
          <th scope="col">{text.event}</th>
          {OBSERVERS.map((observer) => (
            <th key={observer} scope="col">
              <Button
                label={text.observers[observer]}
                icon={ICONS[observer]}
                pressed={observers[observer]}
                onClick={() => onObservers({ ...observers, [observer]: !observers[observer] })}
              />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.flight.events.map((event, index) => {
          const answers = answersTo(event, view);
          const isHeard = event.tick <= playedUpTo;
          return (
            <tr key={index} data-latest={event.tick === playedUpTo || undefined}>
              <th scope="row">
                <code>{event.kind}</code>
              </th>
              {OBSERVERS.map((observer) => (
                <td key={observer}>{isHeard && observers[observer] && answers[observer]}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
