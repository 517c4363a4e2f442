import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Visit } from "./client/roomClient.ts";
import type { UnsentMove } from "./client/seats.ts";
import { type Company, describeCompany } from "./wording.ts";

/** A move that is answered sooner needs no word about the wait. */
const NOTICEABLE_MS = 600;

function useIsSlow(move: UnsentMove | null): boolean {
  const [slowMove, setSlowMove] = useState<UnsentMove | null>(null);
  useEffect(() => {
    if (!move) return;
    const timer = setTimeout(() => setSlowMove(move), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [move]);
  return move !== null && move === slowMove;
}

/** What keeps the game from going on, if anything does. */
export function useHoldup(visit: Visit, room: Room, company: Company): VNode | null {
  const text = inLanguage(onlineMessages);
  const obstacle = visit.obstacle.value;
  const move = visit.unsent.value;
  const isSlow = useIsSlow(move);

  if (obstacle) {
    return (
      <div class="holdup" role="alert">
        <p>{describeError(obstacle, language.value)}</p>
        <Button main label={inLanguage(homeMessages).reload} onClick={() => visit.beat()} />
      </div>
    );
  }
  if (company === "cutOff" && move) {
    return (
      <div class="holdup" role="alert">
        <p>{text.moveKept}</p>
      </div>
    );
  }
  if (isSlow) return <p class="status-line">{text.sending}</p>;
  if (company === "alone" && !room.toMove.includes(room.seat)) {
    return <p class="status-line">{describeCompany(company, room)}</p>;
  }
  return null;
}
